import { accessSync, constants, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, sep } from "node:path";

// Questions about a machine that we do not control. What is absent or unreadable gives an empty answer.

/** Whether the path is the folder or lies in it. Both are absolute and normal. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Without those that lie in another, and with each folder before any deeper one. */
export function outermost(paths: readonly string[]): string[] {
  const kept: string[] = [];
  for (const path of paths.toSorted((a, b) => a.length - b.length)) {
    if (!kept.some((folder) => isWithin(path, folder))) kept.push(path);
  }
  return kept;
}

/** The absolute folders of a variable such as PATH. */
export function foldersOf(searchPath: string | undefined): string[] {
  return (searchPath ?? "").split(delimiter).filter(isAbsolute);
}

export function findProgram(name: string, searchPath: string | undefined): string | undefined {
  return foldersOf(searchPath)
    .map((folder) => join(folder, name))
    .find(isExecutable);
}

export function isExecutable(path: string): boolean {
  return attempt(() => {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
    accessSync(path, constants.X_OK);
    return true;
  }, false);
}

export function isFolder(path: string): boolean {
  return attempt(() => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false, false);
}

export function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder), []);
}

export function textOf(file: string): string {
  return attempt(() => readFileSync(file, "utf8"), "");
}

export function realPath(path: string): string {
  return attempt(() => realpathSync.native(path), path);
}

/** The answer of a file system call, or the fallback if it fails. */
export function attempt<Value>(call: () => Value, fallback: Value): Value {
  try {
    return call();
  } catch {
    return fallback;
  }
}

/** The folder, then each one above it. */
export function foldersUp(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...foldersUp(dirname(folder))];
}
