// Fetches better-sqlite3 12 for a Node that is too old for version 13. As a dependency it would be installed for
// every Node, and compiled wherever its binary cannot be downloaded. In dist/, npm leaves it alone and the bundle finds it.

import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

const DRIVER = "better-sqlite3@^12.11.1";

const root = dirname(import.meta.dirname);
// .pnpmfile.cjs sees to a checkout.
const isInstallingCheckout = process.argv.includes("--postinstall") && existsSync(join(root, "pnpm-workspace.yaml"));

if (Number(process.versions.napi) < 10 && !isInstallingCheckout) install(join(root, "dist"));

function install(folder) {
  // What is there may have been built for another Node.
  rmSync(join(folder, "node_modules"), { recursive: true, force: true });
  // These override the settings of the install that runs this script, which arrive in the environment.
  const settings = ["--global=false", "--location=project", "--ignore-scripts=false", "--no-save", "--no-audit"];
  const { status, error } = spawnSync("npm", ["install", "--prefix", folder, ...settings, DRIVER], {
    stdio: "inherit",
  });
  if (status === 0) return;
  console.error(`${DRIVER} was not installed: ${error?.message ?? "the cause is printed above"}.`);
  console.error(
    "Where it cannot download its binary, it needs make and a C++ compiler. Node 22.14 or later needs neither.",
  );
  process.exitCode = 1;
}
