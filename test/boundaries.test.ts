import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folder } from "./support/folders.ts";

const checkout = fileURLToPath(new URL("..", import.meta.url));

// dependency-cruiser reports success when it reads nothing, so this shows that it can fail.
test("the import rules catch a role that imports another's types, or starts a process", () => {
  const root = folder({
    "packages/planner/src/index.ts": "export type Plan = string;\n",
    "packages/coder/src/index.ts":
      'import "node:child_process";\nimport type { Plan } from "../../planner/src/index.ts";\nexport type Copy = Plan;\n',
  });
  const args = ["--config", join(checkout, ".dependency-cruiser.cjs"), "packages"];
  const { status, stdout } = spawnSync(join(checkout, "node_modules/.bin/depcruise"), args, {
    cwd: root,
    encoding: "utf8",
  });
  expect(stdout).toContain("imports-of-packages/coder");
  expect(stdout).toContain("owned-by-packages/executor");
  expect(status).toBe(2);
});
