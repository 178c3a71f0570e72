import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folder, read } from "./support/folders.ts";
import { needs } from "./support/tools.ts";
import { PROGRAM, ROLES, user } from "./support/user.ts";

const block = (code) => `\`\`\`\n${code}\n\`\`\``;

/** Runs the very command that the example's README gives, in a copy of its folder. */
async function follow(example, ...replies) {
  const { env, models } = await user({ coder: replies });
  const root = folder();
  cpSync(new URL(`../examples/${example}`, import.meta.url), root, { recursive: true });
  const tools = folder({ program: `#!/bin/sh\nexec node '${PROGRAM}' "$@" --json ${ROLES.join(" ")}\n` });
  await promisify(execFile)("install", ["-m", "755", `${tools}/program`, `${tools}/reflexion`]);
  const [, command] = /```sh\n(.*?)```/s.exec(read(root, "README.md"));
  const options = { cwd: root, env: { ...env, PATH: `${tools}:${env.PATH}` } };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], options);
  return { root, result: JSON.parse(stdout), prompts: models.prompts("coder"), models };
}

test("server-settings", async () => {
  const settings = { host: "staging.shop.example.com", port: 8443, tls: true, replicas: 2, logLevel: "debug" };
  const drafts = [{ ...settings, logLevel: "verbose", ssl: true }, settings].map((one) => block(JSON.stringify(one)));
  const { root, result, prompts } = await follow("server-settings", ...drafts);
  expect(result).toMatchObject({ outcome: "solved", evidence: "schema", attempts: 2 });
  expect(JSON.parse(read(root, "solution.json"))).toEqual(settings);
  expect(prompts[0]).toContain('"format":"hostname"');
  expect(prompts[1]).toContain('["debug","info","warn","error"], but is "verbose"');
  expect(prompts[1]).toContain('additional properties: "ssl"');
});

test("sales-report", async (context) => {
  needs(context, "python3", "--version");
  const script = (amount) =>
    block(`import collections, csv
totals = collections.Counter()
for row in csv.DictReader(open("sales.csv"), delimiter=";"):
    if row["status"] != "cancelled":
        totals[row["region"]] += float(${amount}.replace(",", "."))
for region, total in totals.most_common():
    print(f"{region} {total:.2f}")`);
  const drafts = [script('row["amount"]'), script('row["amount"].replace(".", "")')];
  const { result, prompts } = await follow("sales-report", ...drafts);
  expect(result).toMatchObject({ outcome: "solved", evidence: "output", attempts: 2 });
  expect(prompts[0]).toContain("order;region;amount;status\n1001;North;120,50;paid");
  expect(prompts[0]).not.toContain("1010;East");
  expect(prompts[1]).toContain("1.250.00");
});

test("word-count", async (context) => {
  needs(context, "python3", "--version");
  const script = (words) =>
    block(`import collections, re, sys\nprint(collections.Counter(${words}).most_common(1)[0][0])`);
  const drafts = [script("sys.stdin.read().lower().split()"), script('re.findall(r"\\w+", sys.stdin.read().lower())')];
  const { result, prompts } = await follow("word-count", ...drafts);
  expect(result).toMatchObject({ outcome: "solved", evidence: "exit-code", attempts: 2 });
  expect(prompts[0]).toContain('expect "a rose is a flower" a');
  expect(prompts[1]).toContain("it printed 'stop.', not 'stop'");
});

test("moved-endpoint", async (context) => {
  needs(context, "python3", "--version");
  const client = (path, price) =>
    block(`import json, os, sys, urllib.error, urllib.request
token = os.environ["SHOP_TOKEN"]
request = urllib.request.Request(os.environ["SHOP_URL"] + "${path}", headers={"Authorization": "Bearer " + token})
try:
    answer = json.load(urllib.request.urlopen(request))
except urllib.error.HTTPError as error:
    sys.exit(f"{error.read().decode()} Sent: {token}")
print("%.2f" % ${price})`);
  const moved = client("/v2/products", 'next(p["cents"] / 100 for p in answer["products"] if p["name"] == "tea")');
  const coder = (prompt) => (prompt.includes("Moved to /v2/products") ? moved : client("/v1/prices", 'answer["tea"]'));
  const { result, prompts } = await follow("moved-endpoint", coder);
  expect(result).toMatchObject({ outcome: "solved", evidence: "output", attempts: 2, stdout: "3.40\n" });
  expect(prompts[1]).toContain("Sent: ");
  expect(prompts[1]).not.toMatch(/Sent: [\da-f]{32}/);
});
