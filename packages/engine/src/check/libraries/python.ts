import { existsSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import type { Environment } from "@reflexion/core";
import { type Clues, foldersUp, namesIn, readText, type Versions } from "./clues.ts";

/** The interpreter's version, and that of each distribution which provides one of the modules involved. */
export function pythonLibraries(clues: Clues): Versions {
  const site = sitePackages(clues);
  if (!site) return {};
  const inFrames = clues.files.flatMap((file) => /-packages\/(\w+)/.exec(file)?.[1] ?? []);
  const installed = namesIn(site);
  const isInstalled = (module: string) => installed.includes(module) || installed.includes(`${module}.py`);
  const named = [...inFrames, ...clues.names.map((name) => name.split(".", 1)[0] ?? "")].filter(isInstalled);
  const modules = new Set(named.length > 0 ? named : modulesCalled(clues.code, isInstalled));
  const versions: Versions = {};
  for (const module of modules) {
    const [name, version] = distributionOf(module, site, installed)?.replace(".dist-info", "").split("-") ?? [];
    if (name && version) versions[name.toLowerCase().replaceAll("_", "-")] = version;
  }
  const python = /python(\d+\.\d+)/.exec(site)?.[1];
  return python ? { ...versions, python } : versions;
}

/** The environment in which to look, for a command that runs a virtual environment's own Python. */
export function environmentOf([program = ""]: readonly string[], directory: string, env: Environment): Environment {
  if (!/^(?:python[\d.]*|pytest)$/.test(basename(program))) return env;
  const folders = program.includes("/") ? [directory] : (env.PATH ?? "").split(delimiter);
  const file = folders.map((folder) => resolve(directory, folder, program)).find((path) => existsSync(path));
  const prefix = file && dirname(dirname(file));
  return prefix && existsSync(join(prefix, "pyvenv.cfg")) ? { ...env, VIRTUAL_ENV: prefix } : env;
}

/** The libraries that the blamed line uses by name. Of a method's, only a file with one library can tell. */
function modulesCalled({ file, line }: Clues["code"], isInstalled: (module: string) => boolean): string[] {
  const imports = [...file.matchAll(/^ *(?:from|import) (\w+).*/gm)].filter(([, module = ""]) => isInstalled(module));
  const used = new Set(line.match(/\w+(?=[.(])/g));
  const called = imports.filter(([statement]) => statement.match(/\w+/g)?.some((word) => used.has(word)));
  const modules = [...new Set((called.length > 0 ? called : imports).map(([, module = ""]) => module))];
  return called.length > 0 || modules.length === 1 ? modules : [];
}

function distributionOf(module: string, site: string, installed: readonly string[]): string | undefined {
  const records = installed.filter((name) => name.endsWith(".dist-info"));
  const provides = (record: string) => {
    const listed = readText(join(site, record, "top_level.txt"));
    if (listed !== "") return listed.split("\n").includes(module);
    return `\n${readText(join(site, record, "RECORD"))}`.includes(`\n${module}/`);
  };
  return records.find((name) => name.toLowerCase().startsWith(`${module.toLowerCase()}-`)) ?? records.find(provides);
}

/** The active environment's, else the project's own, else the one in the trace, else that of the Python on PATH. */
function sitePackages({ files, directory, env }: Clues): string | undefined {
  const local = foldersUp(directory).flatMap((folder) => [join(folder, ".venv"), join(folder, "venv")]);
  const traced = files.flatMap((file) => /^.*\/(?:site|dist)-packages(?=\/)/.exec(file)?.[0] ?? []);
  const programs = (env.PATH ?? "").split(delimiter).find((folder) => existsSync(join(folder, "python3")));
  const candidates = [
    ...[env.VIRTUAL_ENV, ...local].flatMap(sitesUnder),
    ...traced.map((site) => resolve(directory, site)),
    ...sitesUnder(programs && prefixOf(programs, env.PYENV_VERSION, directory)),
  ];
  return candidates.find((site) => existsSync(site));
}

/** pyenv's shims stand for whichever version its variable or its files name. */
function prefixOf(programs: string, chosen: string | undefined, directory: string): string {
  const parent = dirname(programs);
  if (basename(programs) !== "shims") return parent;
  const files = [...foldersUp(directory).map((folder) => join(folder, ".python-version")), join(parent, "version")];
  const version = chosen ?? files.map(readText).find(Boolean) ?? "";
  return join(parent, "versions", version.split(/[\s:]/, 1)[0] ?? "");
}

function sitesUnder(prefix: string | undefined): string[] {
  if (!prefix) return [];
  const versions = namesIn(join(prefix, "lib")).filter((name) => /^python\d+\.\d+/.test(name));
  return versions.map((name) => join(prefix, "lib", name, "site-packages"));
}
