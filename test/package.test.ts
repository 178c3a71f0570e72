import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folder, git, read } from "./support/folders.ts";
import { user } from "./support/user.ts";

const checkout = fileURLToPath(new URL("..", import.meta.url));

/** Not the end of a URL, which leads somewhere with or without the package. */
const RELATIVE_PATH = /(?<![\w/.-])(?:\.\.?\/)*(\w[\w/-]*\.(?:md|yml))\b/g;

/** What a user gets, as npm would pack it. */
function shippedFiles() {
  const copy = folder({
    "package.json": JSON.stringify({ ...JSON.parse(read(checkout, "package.json")), scripts: {} }),
  });
  // In the checkout itself, packing would install and build it under the other tests.
  const entries = JSON.parse(read(copy, "package.json")).files.filter((entry) => !entry.startsWith("!"));
  for (const entry of [...entries, "README.md"]) {
    cpSync(join(checkout, entry), join(copy, entry), { recursive: true, filter: (path) => basename(path) !== "cache" });
  }
  const listing = JSON.parse(execFileSync("npm", ["pack", "--dry-run", "--json"], { cwd: copy, encoding: "utf8" }));
  return { copy, paths: Object.values(listing)[0].files.map(({ path }) => path) };
}

test("no message, prompt or skill points at a page or an example that the package does not ship", () => {
  const { copy, paths } = shippedFiles();
  const absent = git(checkout, "ls-files", "docs", "examples", "*.md")
    .split("\n")
    .filter((path) => path !== "" && !paths.includes(path));
  expect(absent).toContain("docs/install.md");
  // The README is read beside the repository, where its links lead.
  const pointers = paths
    .filter((path) => path !== "README.md")
    .flatMap((path) =>
      [...read(copy, path).matchAll(RELATIVE_PATH)]
        .filter(([, page]) => absent.includes(page) || /^docs\/.*\.md$/.test(page))
        .map(([, page]) => `${path}: ${page}`),
    );
  expect(pointers).toEqual([]);
});

test("an older Node is given the version of SQLite that the vault is tested with", () => {
  const { dependencies } = JSON.parse(read(checkout, "packages/vault/package.json"));
  expect(read(checkout, "bin/install-sqlite.js")).toContain(`"better-sqlite3@${dependencies["better-sqlite3"]}"`);
});

test("without its native packages the program gives the remedy, and does not blame itself", async () => {
  const { copy } = shippedFiles();
  const { env } = await user();
  const reflexion = (...args) =>
    spawnSync(process.execPath, [join(copy, "bin/reflexion.js"), ...args], { cwd: folder(), env, encoding: "utf8" });

  const { status, stdout } = reflexion("vault", "list", "--json");
  const { error } = JSON.parse(stdout);
  expect(status).toBe(3);
  expect(error).toMatchObject({ code: "broken-install", hint: expect.stringMatching(/install Reflexion/i) });
  const { findings } = JSON.parse(reflexion("doctor", "--json").stdout);
  expect(findings.filter(({ status }) => status === "broken")).toMatchObject([
    { name: "vault", hint: error.hint },
    { name: "parsers", hint: expect.stringContaining("Install Reflexion again") },
  ]);

  rmSync(join(copy, "dist"), { recursive: true });
  expect(reflexion("doctor")).toMatchObject({ status: 3, stderr: expect.stringContaining('Run "npm install" in') });
});

test("doctor tells a TypeScript that runs a program from one that only has a version", async () => {
  const { reflexion, env } = await user();
  const { PATH } = env;
  async function findingWith(programs) {
    env.PATH = `${programs}:${PATH}`;
    return (await reflexion(folder(), "doctor", "--json")).json.findings.find(({ name }) => name === "typescript");
  }
  expect(await findingWith(join(checkout, "node_modules/.bin"))).toMatchObject({ status: "ok" });

  const hollow = folder({
    "node_modules/typescript/package.json": '{ "version": "5.0.0" }',
    "node_modules/typescript/index.js": "",
    "bin/tsc": "#!/bin/sh\necho Version 5.0.0\n",
  });
  chmodSync(join(hollow, "bin/tsc"), 0o755);
  expect(await findingWith(join(hollow, "bin"))).toMatchObject({
    status: "limited",
    detail: expect.stringContaining("Version 5.0.0 is there, but cannot run a program"),
  });
});
