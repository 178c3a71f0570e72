// Installs the interpreters and libraries of environments.json, each when it is first wanted.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";

const RECIPES = JSON.parse(readFileSync(new URL("environments.json", import.meta.url), "utf8"));
/** What the pinned libraries depend on is installed as it was on this day. Move it on with the pins. */
const AS_OF = "2026-12-29T00:00:00Z";
const MACHINE_PATH = [resolve("node_modules/.bin"), process.env.PATH].join(delimiter);
const UV = process.env.STARTERS_UV;
const installing = new Map();
const run = promisify(execFile);

/** Holds what is installed and what the examples printed. .ci/starters provides it. */
export const CACHE = resolve(process.env.STARTERS_CACHE);

/** The `path` to run commands with, and the `modules` folder of a Node project. No name stands for this machine. */
export async function environment(name) {
  if (name === undefined) return { path: MACHINE_PATH };
  const recipe = RECIPES[name];
  if (!recipe) throw new Error(`environments.json has no "${name}". It has: ${Object.keys(RECIPES).join(", ")}.`);
  const interpreter = await installed(recipe.interpreter, (folder) => installInterpreter(recipe.interpreter, folder));
  const install = recipe.pip ? installPython : installNode;
  const libraries = await installed([recipe, AS_OF], (folder) => install(recipe, interpreter, folder));
  if (recipe.pip) return { path: pathWith(join(libraries, "bin")) };
  const modules = join(libraries, "node_modules");
  return { path: pathWith(join(modules, ".bin"), join(interpreter, "bin")), modules };
}

/** The pinned versions of those of an environment's libraries that are named, and of its interpreter. */
export function versionsIn(name, wanted) {
  const { interpreter, pip = [], npm = [] } = RECIPES[name] ?? {};
  const pins = [...pip, ...npm].map((pin) => pin.split(/==|@/)).filter(([library]) => wanted.includes(library));
  return Object.fromEntries(pip.length > 0 ? [...pins, interpreter.split("=")] : pins);
}

export function hashOf(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** The folder is named after the recipe, so a changed pin installs afresh. So does an install that was cut short. */
function installed(recipe, install) {
  const folder = join(CACHE, hashOf(recipe));
  async function complete() {
    if (existsSync(`${folder}.done`)) return folder;
    rmSync(folder, { recursive: true, force: true });
    await install(folder);
    writeFileSync(`${folder}.done`, "");
    return folder;
  }
  if (!installing.has(folder)) installing.set(folder, complete());
  return installing.get(folder);
}

function installInterpreter(interpreter, folder) {
  return run("micromamba", ["create", "--quiet", "--yes", "--prefix", folder, "--channel", "conda-forge", interpreter]);
}

/** uv's environments start empty, so no setuptools brings `distutils` back. */
async function installPython({ pip }, interpreter, folder) {
  await run(UV, ["venv", "--quiet", "--python", join(interpreter, "bin", "python"), folder]);
  await run(UV, ["pip", "install", "--quiet", "--exclude-newer", AS_OF, "--python", folder, ...pip]);
}

function installNode({ npm }, interpreter, folder) {
  const env = { ...process.env, PATH: pathWith(join(interpreter, "bin")) };
  const options = ["--prefix", folder, "--before", AS_OF, "--ignore-scripts", "--no-audit", "--no-fund"];
  return run("npm", ["install", ...options, ...npm], { env });
}

function pathWith(...folders) {
  return [...folders, MACHINE_PATH].join(delimiter);
}
