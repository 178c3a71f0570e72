import { closeSync, existsSync, lstatSync, openSync, readlinkSync, readSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { attempt, isExecutable, namesIn, realPath, textOf } from "@reflexion/files";
import { NEEDS } from "./needs.ts";

const MARKS = NEEDS.flatMap(({ marks }) => marks);
/** Prefixes that hold a user's own data as well, whatever has been installed into them. */
const GENERAL_PREFIX = ".local";
/** Other environments, downloads, and settings that can hold tokens. */
const NOT_OF_THIS_CONDA_ENVIRONMENT = /^(?:envs|pkgs|\..*|condarc.*)$/;

/** What a program needs in order to start: each link on the way to it, its installation, and its interpreter's. */
export function filesOfProgram(program: string, seen = new Set<string>()): string[] {
  if (seen.has(program) || !isExecutable(program)) return [];
  seen.add(program);
  const folder = dirname(program);
  const isLink = lstatSync(program).isSymbolicLink();
  const next = isLink ? resolve(realPath(folder), readlinkSync(program)) : interpreterOf(program);
  const base = baseOfVenv(dirname(folder));
  return [
    ...holderOf(program),
    ...(next ? filesOfProgram(next, seen) : []),
    ...(base ? filesOfProgram(join(base, "python3"), seen) : []),
  ];
}

/** What belongs to a folder of programs. That is never a tool's whole home, where its credentials are. */
export function installationOf(programs: string): string[] {
  if (basename(programs) !== "bin") return [programs];
  const prefix = dirname(programs);
  const has = (path: string) => existsSync(join(prefix, path));
  if (has("conda-meta")) {
    const parts = namesIn(prefix).filter((name) => !NOT_OF_THIS_CONDA_ENVIRONMENT.test(name));
    return parts.map((name) => join(prefix, name));
  }
  if (basename(prefix) !== GENERAL_PREFIX && MARKS.some(has)) return [prefix];
  return ["bin", "lib", "lib64", "libexec", "include"].filter(has).map((name) => join(prefix, name));
}

/** A virtual environment's interpreter can be a copy, and still needs the library of the one that it came from. */
function baseOfVenv(prefix: string): string | undefined {
  const settings = join(prefix, "pyvenv.cfg");
  return existsSync(settings) ? /^home *= *(.+)$/m.exec(textOf(settings))?.[1]?.trim() : undefined;
}

function holderOf(program: string): string[] {
  // Every back end shows all of /usr.
  if (program.startsWith("/usr/")) return [];
  const packages = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
  if (packages) return [packages];
  return basename(dirname(program)) === "bin" ? installationOf(dirname(program)) : [program];
}

function interpreterOf(script: string): string | undefined {
  const head = Buffer.alloc(256);
  attempt(() => {
    const file = openSync(script, "r");
    readSync(file, head);
    closeSync(file);
  }, undefined);
  return /^#! *(\/\S+)/.exec(head.toString())?.[1];
}
