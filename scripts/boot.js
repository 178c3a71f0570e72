// What `npm start`, `npm test` and `prepare` run. It needs nothing but Node: it installs the workspace with pnpm and
// builds it, each only if something changed. Its own output goes to standard error, which keeps `--json` clean.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [action, ...args] = process.argv.slice(2);

const INSTALL_INPUTS = ["package.json", "pnpm-lock.yaml", ".pnpmfile.cjs", "pnpm-workspace.yaml"];
const BUILD_INPUTS = [...INSTALL_INPUTS, "scripts", "packages", "apps"];

if (process.platform === "win32") {
  fail("Reflexion runs on Linux and macOS. On Windows, run it inside WSL: https://learn.microsoft.com/windows/wsl/");
}

// pnpm runs `prepare` at the end of an install, its own or ours.
const calledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (action === "prepare" && calledByPnpm) process.exit(0);

// `prepare` follows npm's own install, which rearranges node_modules whatever the stamp says.
refresh("install", INSTALL_INPUTS, action === "prepare", () => pnpm("install", "--frozen-lockfile"));
refresh("build", BUILD_INPUTS, !existsSync(join(root, "dist/cli.js")), () => turbo(["bundle"]));

if (action === "test") test();

if (action === "start") await start();

/** With arguments, only the test files that they name. Otherwise all that a change could have affected. */
function test() {
  if (args.length > 0) return withPnpm(["vitest", "run", ...args], "inherit");
  turbo(["lint", "boundaries", "typecheck", "--concurrency=100%", "--output-logs=errors-only"], "inherit");
  // vitest uses every core by itself.
  turbo(["test", "--concurrency=1", "--output-logs=new-only", "--log-prefix=none"], "inherit");
  turbo(["whole", "--log-prefix=none"], "inherit");
}

async function start() {
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv = [process.argv[0], join(root, "bin/reflexion.js"), ...args];
  await import("../bin/reflexion.js");
}

function refresh(step, inputs, forced, work) {
  const stamp = join(root, "node_modules", `.reflexion-${step}`);
  const current = describe(inputs);
  if (!forced && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}

/** A hash of the names, sizes and times of the files under these paths. */
function describe(paths) {
  const hash = createHash("sha256").update(process.versions.modules);
  const visit = (path) => {
    const stats = statSync(path);
    if (!stats.isDirectory()) return hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
    const names = readdirSync(path).filter((name) => name !== "node_modules" && !name.startsWith("."));
    for (const name of names) visit(join(path, name));
  };
  for (const path of paths) visit(join(root, path));
  return hash.digest("hex");
}

function pnpm(...pnpmArgs) {
  withPnpm(["pnpm", ...pnpmArgs, "--config.confirm-modules-purge=false"], 2);
}

function turbo(tasks, output = 2) {
  withPnpm(["turbo", "run", ...tasks], output);
}

/** Runs a command in the checkout with the pinned pnpm on PATH. */
function withPnpm(command, output) {
  // During `npm install -g`, the first two would send pnpm's install to the global folder.
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  env.PATH = `${join(root, "node_modules/.bin")}${delimiter}${env.PATH}`;
  env.TURBO_TELEMETRY_DISABLED = "1";
  // So that turbo does not answer for one Node with the results of another.
  env.NODE_VERSION = process.version;
  const npxArgs = ["--yes", "--package", packageManager, "--", ...command];
  const { status, error } = spawnSync("npx", npxArgs, { cwd: root, env, stdio: ["ignore", output, 2] });
  if (status !== 0) fail(`"${command.join(" ")}" failed: ${error?.message ?? "the cause is printed above"}.`);
}

function fail(message) {
  console.error(message);
  process.exit(3);
}
