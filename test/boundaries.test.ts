import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folder, git, read } from "./support/folders.ts";

const checkout = fileURLToPath(new URL("..", import.meta.url));

function cruise(files) {
  const args = ["--config", join(checkout, ".dependency-cruiser.cjs"), "packages"];
  return spawnSync(join(checkout, "node_modules/.bin/depcruise"), args, { cwd: folder(files), encoding: "utf8" });
}

// dependency-cruiser reports success when it reads nothing, so this shows that it can fail.
test("the import rules catch a role that imports another's types, or starts a process", () => {
  const { status, stdout } = cruise({
    "packages/planner/src/index.ts": "export type Plan = string;\n",
    "packages/coder/src/index.ts":
      'import "node:child_process";\nimport type { Plan } from "../../planner/src/index.ts";\nexport type Copy = Plan;\n',
  });
  expect(stdout).toContain("imports-of-packages/coder");
  expect(stdout).toContain("owned-by-packages/executor");
  expect(status).toBe(2);
});

test("the import rules catch a folder of the engine that reaches up", () => {
  const { stdout } = cruise({
    "packages/engine/src/loop/loop.ts": "export const loop = 1;\n",
    "packages/engine/src/jobs/fix.ts": 'export * from "../loop/loop.ts";\n',
  });
  expect(stdout).toContain("engine-runs-one-way-from-jobs");
});

const packages = ["packages", "apps"].flatMap((parent) =>
  readdirSync(join(checkout, parent)).map((name) => `${parent}/${name}`),
);

test.for(packages)("%s has import rules, and its own test and typecheck", (path) => {
  const { forbidden } = createRequire(import.meta.url)("../.dependency-cruiser.cjs");
  expect(forbidden.map(({ name }) => name)).toContain(`imports-of-${path}`);
  expect(Object.keys(JSON.parse(read(checkout, `${path}/package.json`)).scripts)).toEqual(["test", "typecheck"]);
});

test("a new language has to be named in no file but those that the docs list", () => {
  const lastLanguage = /["'`]rust["'`]|\brust:|lang-rust/;
  const sources = git(checkout, "ls-files", "package.json", "bin", "scripts/bundle.js", "packages", "apps")
    .split("\n")
    .filter((path) => /\.(?:tsx?|js|json)$/.test(path) && !/\.test\.|fixtures|languages\/src\/rust\//.test(path));
  const naming = sources.filter((path) => lastLanguage.test(read(checkout, path)));
  expect(naming).toEqual(["package.json", "packages/core/src/language-names.ts"]);
});
