import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { Environment, SandboxRequest, Tree } from "@reflexion/core";
import { findProgram, foldersOf, isFolder, isWithin, realPath } from "@reflexion/files";
import { filesOfProgram, installationOf } from "./installations.ts";
import { NEEDS } from "./needs.ts";
import { behindPyenvShims, editableSources } from "./python.ts";
import { storesOf } from "./stores.ts";

/** What a command needs of the machine outside its project. It is found by looking: nothing is run. */
export interface Toolchain {
  searchPath: string;
  readable: string[];
  /** Downloaded packages. Their tools want to write there, but nothing written may last. */
  caches: string[];
}

const USUAL_PROGRAMS = NEEDS.flatMap(({ programs }) => programs);
const SHELL_SEPARATORS = /[\s;&|()]+/;
const LIBRARY_PATHS = NEEDS.flatMap(({ libraryPaths }) => libraryPaths);

type Request = Pick<SandboxRequest, "tree" | "command" | "cwd">;

/** A run executes one command many times, and the machine is searched only for the first. */
export function toolchainFinder(environment: Environment, home: string): (request: Request) => Toolchain {
  const known = new Map<string, Toolchain>();
  return (request) => {
    const { tree, cwd, command } = request;
    const key = JSON.stringify([tree.origin, tree.shared, cwd, command]);
    const found = known.get(key) ?? search(request, environment, home);
    known.set(key, found);
    return { ...found, readable: usable(found.readable, tree, home), caches: usable(found.caches, tree, home) };
  };
}

function search(request: Request, environment: Environment, home: string): Toolchain {
  const { tree, cwd } = request;
  const entries = (environment.PATH ?? "/usr/local/bin:/usr/bin:/bin").split(delimiter);
  const direct = entries.flatMap((entry) => behindPyenvShims(entry, join(tree.origin, cwd), environment) ?? entry);
  const searchPath = direct.join(delimiter);
  const programFolders = [...new Set(foldersOf(searchPath).map((folder) => resolve(folder)))].filter(isFolder);

  const seen = new Set<string>();
  const stores = storesOf(environment, home);
  const installed = new Set([
    ...programFolders.flatMap(installationOf),
    ...likelyPrograms(request, programFolders.join(delimiter)).flatMap((program) => filesOfProgram(program, seen)),
    ...stores.readable,
  ]);
  const libraries = LIBRARY_PATHS.flatMap((name) => foldersOf(environment[name])).map((folder) => resolve(folder));
  const readable = [...installed, ...[...installed].flatMap(editableSources), ...libraries];
  return { searchPath, readable, caches: stores.caches };
}

function likelyPrograms({ tree, command, cwd }: Request, searchPath: string): string[] {
  const words = command.flatMap((word) => [word, ...word.split(SHELL_SEPARATORS)]);
  const named = [...new Set([...words, ...USUAL_PROGRAMS])].flatMap((word) =>
    word.includes("/") ? resolve(tree.origin, cwd, word) : (findProgram(word, searchPath) ?? []),
  );
  return [...named, ...tree.shared.map((folder) => join(tree.origin, folder, "bin/python"))];
}

/** Each under its given name and its real one. The project's own files come from its copy. */
function usable(paths: readonly string[], tree: Tree, home: string): string[] {
  const isOfProject = (path: string) =>
    isWithin(path, tree.origin) &&
    (existsSync(join(tree.mirror, path)) || tree.shared.some((shared) => isWithin(path, join(tree.origin, shared))));
  // A folder that holds one of these holds far more than a toolchain.
  const isTooWide = (path: string) => [home, tree.mirror].some((held) => isWithin(held, path));
  const names = new Set(paths.flatMap((path) => [path, realPath(path)]));
  return [...names].filter((path) => existsSync(path) && !isTooWide(path) && !isOfProject(path));
}
