import { existsSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import type { Clues, Installed, Libraries, Site } from "@reflexion/core";
import { foldersUp, namesIn, textOf } from "@reflexion/files";

/** The interpreter's version, and that of each distribution which provides one of the modules involved. */
export function librariesIn(clues: Clues, site: Site): Libraries {
  const { files, names } = clues;
  const folder = sitePackages(site, files);
  if (!folder) return {};
  const entries = namesIn(folder);
  const distributions = (some: readonly string[]) =>
    some.flatMap((module) => installedIn(folder, entries, module) ?? []);
  const inFrames = files.flatMap((file) => /-packages\/(\w+)/.exec(file)?.[1] ?? []);
  const named = distributions([...inFrames, ...names]);
  const involved = named.length > 0 ? named : calledIn(clues.modules, distributions);
  const versions = Object.fromEntries(involved.map(({ name, version }) => [name, version]));
  const python = /python(\d+\.\d+)/.exec(folder)?.[1];
  return python ? { ...versions, python } : versions;
}

export function installed(module: string, site: Site): Installed | undefined {
  const folder = sitePackages(site, []);
  return folder ? installedIn(folder, namesIn(folder), module) : undefined;
}

/** The libraries that the blamed line uses by name. Of a method's, only a file with one library can tell. */
function calledIn({ used, imported }: Clues["modules"], distributions: (modules: string[]) => Installed[]) {
  const called = distributions(used);
  const all = distributions([...new Set(imported.map(topOf))]);
  return called.length > 0 || all.length > 1 ? called : all;
}

function topOf(module: string): string {
  return module.split(".", 1)[0] ?? "";
}

function installedIn(folder: string, entries: readonly string[], module: string): Installed | undefined {
  const top = topOf(module);
  if (!entries.includes(top) && !entries.includes(`${top}.py`)) return undefined;
  const [name, version] = distributionOf(top, folder, entries)?.replace(".dist-info", "").split("-") ?? [];
  return name && version ? { name: name.toLowerCase().replaceAll("_", "-"), version } : undefined;
}

/** The command's own environment's, else the active one's, the project's, the one in the trace, or that of PATH. */
export function sitePackages(site: Site, files: readonly string[]): string | undefined {
  const { directory, env } = site;
  const local = foldersUp(directory).flatMap((folder) => [join(folder, ".venv"), join(folder, "venv")]);
  const traced = files.flatMap((file) => /^.*\/(?:site|dist)-packages(?=\/)/.exec(file)?.[0] ?? []);
  const programs = (env.PATH ?? "").split(delimiter).find((folder) => existsSync(join(folder, "python3")));
  const candidates = [
    ...[environmentRunBy(site), env.VIRTUAL_ENV, ...local].flatMap(sitesUnder),
    ...traced.map((folder) => resolve(directory, folder)),
    ...sitesUnder(programs && prefixOf(programs, env.PYENV_VERSION, directory)),
  ];
  return candidates.find((folder) => existsSync(folder));
}

/** For a command that runs a virtual environment's own Python. */
function environmentRunBy({ command: [program = ""] = [], directory, env }: Site): string | undefined {
  if (!/^(?:python[\d.]*|pytest)$/.test(basename(program))) return undefined;
  const folders = program.includes("/") ? [directory] : (env.PATH ?? "").split(delimiter);
  const file = folders.map((folder) => resolve(directory, folder, program)).find((path) => existsSync(path));
  const prefix = file && dirname(dirname(file));
  return prefix && existsSync(join(prefix, "pyvenv.cfg")) ? prefix : undefined;
}

function distributionOf(module: string, site: string, installed: readonly string[]): string | undefined {
  const records = installed.filter((name) => name.endsWith(".dist-info"));
  const provides = (record: string) => {
    const listed = textOf(join(site, record, "top_level.txt"));
    if (listed !== "") return listed.split("\n").includes(module);
    return `\n${textOf(join(site, record, "RECORD"))}`.includes(`\n${module}/`);
  };
  return records.find((name) => name.toLowerCase().startsWith(`${module.toLowerCase()}-`)) ?? records.find(provides);
}

/** pyenv's shims stand for whichever version its variable or its files name. */
function prefixOf(programs: string, chosen: string | undefined, directory: string): string {
  const parent = dirname(programs);
  if (basename(programs) !== "shims") return parent;
  const files = [...foldersUp(directory).map((folder) => join(folder, ".python-version")), join(parent, "version")];
  const version = chosen ?? files.map(textOf).find(Boolean) ?? "";
  return join(parent, "versions", version.split(/[\s:]/, 1)[0] ?? "");
}

function sitesUnder(prefix: string | undefined): string[] {
  if (!prefix) return [];
  const versions = namesIn(join(prefix, "lib")).filter((name) => /^python\d+\.\d+/.test(name));
  return versions.map((name) => join(prefix, "lib", name, "site-packages"));
}
