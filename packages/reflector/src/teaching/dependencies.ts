import { manifestKindOf } from "@reflexion/languages";
import { changesCode, type Hunk } from "./hunks.ts";

export type Versions = Readonly<Record<string, string>>;

const PINNED = /[\w\]] *(?:[<>]|[<>=~!]=) *\d|[:=] *["'][~^<>=*v ]*\d/;
const BARE_NAME = /^\s*["'][\w.[\]-]+["'],?\s*$|^\s*(?:dependencies|install_requires) *=/;
const OWN_VERSION = /^\s*["']?version["']? *[:=]/;

export function isLockFile(path: string): boolean {
  return manifestKindOf(path) === "locks";
}

/** The hunks that change what a project depends on. */
export function dependencyHunks(hunks: readonly Hunk[]): Hunk[] {
  const namesDependency = (line: string) => (PINNED.test(line) || BARE_NAME.test(line)) && !OWN_VERSION.test(line);
  return hunks.filter(changesCode).filter(({ path, removed, added }) => {
    const kind = manifestKindOf(path);
    if (kind === "lists" || /(?:^|\/)requirements\/.*\.txt$/.test(path)) return true;
    return kind === "settings" && [...removed, ...added].some(namesDependency);
  });
}

/** A phrase for each library whose installed version is not what it was. */
export function versionChanges(before: Versions, after: Versions): string[] {
  return Object.entries(after).flatMap(([name, version]) => {
    if (before[name] === version) return [];
    return [before[name] ? `${name} ${version} in place of ${before[name]}` : `${name} ${version}`];
  });
}
