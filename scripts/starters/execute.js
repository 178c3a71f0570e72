// Runs an example's command on its files, in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { CACHE, environment, hashOf } from "./environments.js";

/** Where every example seems to have run. */
export const ROOT = "/project";
const TIMEOUT_MS = 300_000;

/** Whether it `passed`, its `stdout` and all its `output`. The same files are run only once in an environment. */
export async function execute(command, files, environmentName) {
  const place = await environment(environmentName);
  const record = join(CACHE, "runs", `${hashOf([command, files, place.path])}.json`);
  if (existsSync(record)) return JSON.parse(readFileSync(record, "utf8"));
  const result = await inProject(files, place, (project) => run(command, project, place));
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, JSON.stringify(result));
  return result;
}

export async function inProject(files, { modules }, work) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "starter-")));
  const project = join(folder, "project");
  try {
    write(project, files);
    if (modules) symlinkSync(modules, join(project, "node_modules"));
    return await work(project);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function run([program, ...args], project, { path }) {
  const env = { ...process.env, PATH: path, NO_COLOR: "1" };
  const child = spawn(program, args, { cwd: project, env, stdio: ["ignore", "pipe", "pipe"], timeout: TIMEOUT_MS });
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  if (signal) throw new Error(`${program} was ended by ${signal}`);
  return { passed: code === 0, stdout: anonymous(stdout, project), output: anonymous(stdout + stderr, project) };
}

function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Without the paths of the machine that ran it. */
function anonymous(output, project) {
  return output
    .replaceAll(project, ROOT)
    .replace(/[./][^\s"'(]*(?=\/lib\/(?:python3|rustlib))/g, "/usr")
    .replace(/[./][^\s"'(]*(?=\/node_modules\/)/g, ROOT);
}
