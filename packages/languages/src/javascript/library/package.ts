// An installed package as files. Nothing here runs it.

import { existsSync, readdirSync } from "node:fs";
import { builtinModules, isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { attempt, foldersUp, realPath, textOf } from "@reflexion/files";
import { manifestOf } from "../test-files.ts";

export interface Package {
  name: string;
  /** Its public modules, with the files behind each where the manifest tells. */
  modules: Map<string, string[]>;
  /** These and the next are absolute. */
  declarationFiles: string[];
  changeLogs: string[];
}

/** Node's own modules are one library. */
export const NODE = "Node";

const MOST_FILES = 20_000;
const DECLARATIONS = /\.d\.[cm]?ts$/;
const CODE = /(?<!\.d|\.min)\.[cm]?js$/;

export function packageNameOf(module: string): string | undefined {
  return isBuiltin(`node:${module}`) ? NODE : /^(?:@\w[\w.-]*\/)?\w[\w.-]*(?=\/|$)/.exec(module)?.[0];
}

/** Undefined for a link that leaves node_modules, which leads to somebody's own project. */
function folderOf(name: string, directory: string): string | undefined {
  const folders = foldersUp(directory).map((above) => join(above, "node_modules", name));
  const folder = folders.find((each) => existsSync(join(each, "package.json")));
  const real = folder && realPath(folder);
  return real?.includes("/node_modules/") ? real : undefined;
}

export function packageOf(module: string, directory: string): Package | undefined {
  const name = packageNameOf(module);
  if (name === NODE) return nodeAround(module, directory);
  const folder = name && folderOf(name, directory);
  if (!name || !folder) return undefined;
  const { exports } = manifestOf(textOf(join(folder, "package.json"))) ?? {};
  const files = filesIn(folder);
  const typed = files.some((file) => DECLARATIONS.test(file)) ? folder : folderOf(typesFor(name), directory);
  const entries = exports ? exported(exports, files) : unlisted(files);
  return {
    name,
    modules: new Map(entries.map(([path, targets]) => [posix.join(name, path), targets.map((to) => join(folder, to))])),
    declarationFiles: typed ? declarationsIn(typed, typed === folder ? files : filesIn(typed)) : [],
    changeLogs: files
      .filter((file) => /^(?:change|history|migrat|upgrad)\w*\.md$/i.test(file))
      .map((file) => join(folder, file)),
  };
}

/** Its modules have little to do with each other, so only one and those under it count. */
function nodeAround(module: string, directory: string): Package {
  const [top = module] = module.split("/");
  const modules = builtinModules.filter((each) => each.split("/")[0] === top);
  const typed = folderOf(typesFor("node"), directory);
  return {
    name: NODE,
    modules: new Map(modules.map((each) => [each, []])),
    declarationFiles: typed ? [join(typed, `${module}.d.ts`)] : [],
    changeLogs: [],
  };
}

function typesFor(name: string): string {
  return `@types/${name.replace(/^@(.+)\//, "$1__")}`;
}

/** Shallowest first, and no links. */
function filesIn(folder: string): string[] {
  const files: string[] = [];
  const pending = [""];
  for (const inner of pending) {
    for (const entry of attempt(() => readdirSync(join(folder, inner), { withFileTypes: true }), [])) {
      if (entry.isFile()) files.push(posix.join(inner, entry.name));
      else if (entry.isDirectory() && entry.name !== "node_modules") pending.push(posix.join(inner, entry.name));
    }
    if (files.length > MOST_FILES) break;
  }
  return files;
}

/** One of each, where a package has them for both kinds of module. */
function declarationsIn(folder: string, files: readonly string[]): string[] {
  const keyOf = (file: string) => file.replace(DECLARATIONS, "").replace(/\b(?:commonjs|[cm]js|esm?)\//, "");
  const distinct = new Map(files.filter((file) => DECLARATIONS.test(file)).map((file) => [keyOf(file), file]));
  return [...distinct.values()].map((file) => join(folder, file));
}

type Entry = [path: string, targets: string[]];

function exported(exports: unknown, files: readonly string[]): Entry[] {
  const paths = Object.entries(exports ?? {}).filter(([key]) => key.startsWith("."));
  const held = new Set(files);
  return (paths.length > 0 ? paths : [[".", exports] as const]).flatMap(([path, conditions]): Entry[] => {
    const targets = targetsOf(conditions);
    if (!path.includes("*")) return targets.length > 0 ? [[path, targets.filter((file) => held.has(file))]] : [];
    const [before = "", after = ""] = targets.find((target) => !DECLARATIONS.test(target))?.split("*") ?? ["\0"];
    const fitting = files.filter((file) => CODE.test(file) && file.startsWith(before) && file.endsWith(after));
    return fitting.map((file) => [path.replace("*", file.slice(before.length, file.length - after.length)), [file]]);
  });
}

function targetsOf(conditions: unknown): string[] {
  if (typeof conditions === "string") return [posix.normalize(conditions)];
  return Object.values(conditions ?? {}).flatMap(targetsOf);
}

/** With no list of exports, any file can be imported, but none is promised to stay. */
function unlisted(files: readonly string[]): Entry[] {
  return [[".", []], ...files.filter((file) => CODE.test(file)).map((file): Entry => [file, []])];
}
