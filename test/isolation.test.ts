import { once } from "node:events";
import { chmodSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { folder, write } from "./support/folders.ts";
import { pistonServer } from "./support/piston.ts";
import { needsBubblewrap } from "./support/sandboxes.ts";
import { serve } from "./support/server.ts";
import { needs } from "./support/tools.ts";
import { user } from "./support/user.ts";

/** Each gives a project's files, and the flags that its start should ask for. `outside` holds `rows.csv`. */
const WITHHELD = {
  "a variable": () => [{ "check.py": "import os\nos.environ['SHOP_URL']" }, ["--env", "SHOP_URL"]],
  "a variable that the error does not name": () => [
    { "check.mjs": "process.env.SHOP_URL.trim();" },
    ["--env", "SHOP_URL"],
  ],
  "a variable in .env": () => [
    { ".env": "SHOP_MODE=1", "check.mjs": "if (!process.env.SHOP_MODE)\n  throw new Error('SHOP_MODE must be set');" },
    ["--env-file", ".env"],
  ],
  "a file": ({ outside }) => [{ "check.py": `open('${outside}/rows.csv')` }, ["--mount", `${outside}/rows.csv`]],
  "a server": ({ url }) => [{ "check.mjs": `await fetch("${url}");` }, ["--network"]],
  "a server that the error does not name": ({ url }) => [
    { "check.py": `import socket\nPORT = ${new URL(url).port}\nsocket.create_connection(('127.0.0.1', PORT))` },
    ["--network"],
  ],
};

function commandFor(files) {
  return "check.py" in files ? ["python3", "check.py"] : ["node", "check.mjs"];
}

describe("a start that isolation made fail", () => {
  test.for(Object.entries(WITHHELD))("is blocked, with the flag that grants %s", async ([, make], context) => {
    needsBubblewrap(context);
    needs(context, "python3", "--version");
    const me = await user();
    me.env.SHOP_URL = "somewhere";
    const [files, flags] = make({ outside: folder({ "rows.csv": "" }), url: await serve((_, answer) => answer.end()) });
    const [root, command] = [folder(files), commandFor(files)];
    const blocked = await me.fix(root, command, "--attempts", "2");
    expect([blocked.code, blocked.json.modelCalls]).toEqual([3, 0]);
    const printed = blocked.json.hint.replace("To allow it: reflexion ", "");
    expect(printed).toContain(`--attempts 2 ${flags.join(" ")} -- ${command.join(" ")}`);
    expect((await me.reflexion(root, ...printed.split(" "))).stderr).toContain("already passing");
  });

  test("is blocked by a link that leaves the project", async (context) => {
    needsBubblewrap(context);
    const [root, outside] = [folder(), folder({ "rows.csv": "" })];
    symlinkSync(outside, join(root, "data"));
    const { json } = await (await user()).fix(root, ["cat", "data/rows.csv"]);
    expect(json.hint).toContain(`--mount ${outside}/rows.csv`);
  });

  test("is blocked by a default limit, and not by one that the user chose", async () => {
    const me = await user();
    const flood = (...flags) =>
      me.reflexion(folder(), "fix", "--json", "--model", "none", ...flags, "--", "yes", "x".repeat(999));
    expect((await flood()).json).toMatchObject({
      outcome: "blocked",
      hint: expect.stringContaining("--max-output 128"),
    });
    expect((await flood("--max-output", "1")).json).toMatchObject({
      outcome: "exhausted",
      failure: { category: "io" },
    });
  });

  test("is told from a bug that would fail anywhere", async () => {
    const me = await user();
    me.env.SHOP_URL = "somewhere";
    const root = folder({
      "check.test.mjs": `import test from "node:test";
        import { readFileSync } from "node:fs";
        test("a file that is nowhere", () => readFileSync("/no/such/file"));
        test("a variable that nobody has", () => process.env.NEVER_SET.trim());
        test("a variable with a default", () => (process.env.SHOP_URL ?? "").nope());`,
    });
    const { json } = await me.reflexion(root, "fix", "--json", "--model", "none", "--", "node", "--test");
    expect(json.outcome).toBe("exhausted");
  });
});

test("a bubblewrap that does not isolate is never used", async (context) => {
  needsBubblewrap(context);
  const me = await user();
  const fake = folder({
    bwrap: `#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift; cd "$(dirname "$0")"; "$@"; echo '"exit-code"' >&3\n`,
  });
  chmodSync(join(fake, "bwrap"), 0o755);
  me.env.PATH = `${fake}:${me.env.PATH}`;
  const required = await me.fix(folder(), ["true"], "--sandbox", "required");
  expect([required.code, required.json.reason]).toEqual([3, expect.stringContaining("failed its self-test")]);
  const auto = await me.fix(folder(), ["true"]);
  expect([auto.json.isolation, auto.stderr]).toEqual(["process", expect.stringContaining("No isolation")]);
});

test.for(["required", "process"])(
  "killing us ends the check, and the next run sweeps up (%s)",
  async (sandbox, context) => {
    needsBubblewrap(context);
    const me = await user();
    me.env.TMPDIR = folder();
    const connected = [];
    const url = await serve((request) => connected.push(request.socket));
    const root = folder({
      "daemon.mjs": `fetch("${url}"); console.log("still going"); setTimeout(() => {}, 60000);`,
      "check.cjs": 'require("child_process").spawn("node", ["daemon.mjs"], { detached: true, stdio: "inherit" });',
    });
    const flags = ["--events", "--model", "none", "--network", "--sandbox", sandbox];
    const { child, result } = me.start(root, ["fix", ...flags, "--", "node", "check.cjs"]);
    let events = "";
    child.stdout.on("data", (bytes) => (events += bytes));
    await vi.waitFor(
      () => expect([events, connected.length]).toEqual([expect.stringContaining("still going"), 1]),
      30_000,
    );
    child.kill("SIGKILL");
    await Promise.all([once(connected[0], "close"), result]);

    expect(readdirSync(me.env.TMPDIR)).not.toEqual([]);
    await me.fix(root, ["true"]);
    expect(readdirSync(me.env.TMPDIR)).toEqual([]);
  },
);

test.for([
  [["--mount", "absent"], "no-such-path"],
  [["--env", "NEVER_SET"], "no-such-variable"],
  [["--env-file", "."], "bad-env-file"],
  [["--sandbox", "piston"], "bad-option"],
])("fix %j is bad usage", async ([flags, code]) => {
  const result = await (await user()).fix(folder(), ["true"], ...flags);
  expect([result.code, result.json.error.code]).toEqual([2, code]);
});

test("a program is written and corrected on a Piston server", async (context) => {
  needs(context, "python3", "--version");
  const reply = (body) => `\`\`\`python\ndef double(n):\n    return ${body}\n\`\`\``;
  const me = await user({ coder: [reply("m"), reply("n * 2")] });
  const piston = await pistonServer({ key: "let-me-in" });
  Object.assign(me.env, { PISTON_URL: piston.url, PISTON_KEY: piston.key });
  const root = folder({
    "test_double.py":
      "import unittest\nfrom solution import *\nclass T(unittest.TestCase):\n    def test(self): assert double(2) == 4\n",
  });
  const { json } = await me.run(root, "Write double(n).", "--tests", "test_double.py", "--sandbox", "piston");
  expect(json).toMatchObject({ outcome: "solved", attempts: 2, isolation: "piston", evidence: "tests" });
});

test("a TypeScript program runs on a Piston server that has only JavaScript", async () => {
  const code = 'const sizes = new Map<string, number>([["a", 6]]);\nconsole.log(sizes.get("a"));';
  const me = await user({ coder: [`\`\`\`ts\n${code}\n\`\`\``] });
  me.env.PISTON_URL = (await pistonServer()).url;
  const { json } = await me.run(folder(), "Print a size.", "--no-tests", "--lang", "typescript", "--sandbox", "piston");
  expect(json).toMatchObject({ outcome: "solved", isolation: "piston", stdout: "6\n" });
});

test("--with installs a package once, outside the user's folder", async () => {
  const me = await user({ coder: ['```js\nimport word from "greeting";\nconsole.log(word);\n```'] });
  const manifest = JSON.stringify({ name: "greeting", version: "1.0.0" });
  const greeting = folder({ "package.json": manifest, "index.js": 'module.exports = "hello";' });
  const greet = (root) => me.run(root, "Greet.", "--no-tests", "--lang", "javascript", "--with", greeting);
  const root = folder();
  expect([(await greet(root)).json.stdout, readdirSync(root)]).toEqual(["hello\n", ["solution.mjs"]]);
  write(greeting, { "index.js": 'module.exports = "installed again";' });
  expect((await greet(folder())).json.stdout).toBe("hello\n");
});
