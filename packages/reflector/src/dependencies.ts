import { posix } from "node:path";
import { changesCode, type Hunk } from "./hunks.ts";

export type Versions = Readonly<Record<string, string>>;

/** Files in which every line is about a dependency. */
const LISTS = /^(?:(?:.*[-_])?(?:requirements|constraints).*\.(?:txt|in)|environment\.ya?ml|go\.mod)$/;
/** Files that hold other settings too. */
const MANIFESTS = /^(?:package\.json|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|Cargo\.toml)$/;
/** Generated, and too long to quote. */
const LOCKS = /^(?:.*\.lock|package-lock\.json|pnpm-lock\.yaml|go\.sum)$/;

const PINNED = /[\w\]] *(?:[<>]|[<>=~!]=) *\d|[:=] *["'][~^<>=*v ]*\d/;
const BARE_NAME = /^\s*["'][\w.[\]-]+["'],?\s*$|^\s*(?:dependencies|install_requires) *=/;
const OWN_VERSION = /^\s*["']?version["']? *[:=]/;

export function isLockFile(path: string): boolean {
  return LOCKS.test(posix.basename(path));
}

/** The hunks that change what a project depends on. */
export function dependencyHunks(hunks: readonly Hunk[]): Hunk[] {
  const namesDependency = (line: string) => (PINNED.test(line) || BARE_NAME.test(line)) && !OWN_VERSION.test(line);
  return hunks.filter(changesCode).filter(({ path, removed, added }) => {
    const name = posix.basename(path);
    if (LISTS.test(name) || /(?:^|\/)requirements\/.*\.txt$/.test(path)) return true;
    return MANIFESTS.test(name) && [...removed, ...added].some(namesDependency);
  });
}

/** A phrase for each library whose installed version is not what it was. */
export function versionChanges(before: Versions, after: Versions): string[] {
  return Object.entries(after).flatMap(([name, version]) => {
    if (before[name] === version) return [];
    return [before[name] ? `${name} ${version} in place of ${before[name]}` : `${name} ${version}`];
  });
}
