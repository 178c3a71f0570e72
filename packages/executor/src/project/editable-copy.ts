import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Changes, Workspace } from "@reflexion/core";
import { ignoredByRules } from "./ignored.ts";
import { listFiles } from "./list-files.ts";
import { isPlainName } from "./names.ts";
import { withScratch } from "./scratch.ts";
import { decodeText } from "./text.ts";

/** Lends a private folder that holds the workspace's text files, for another program to edit. */
export function withCopyOf<Result>(workspace: Workspace, work: (directory: string) => Promise<Result>) {
  return withScratch((directory) => {
    for (const path of workspace.paths) {
      const text = workspace.read(path);
      if (text === undefined) continue;
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text);
    }
    return work(directory);
  });
}

/** How a copy's text files differ from the workspace. Links, binary files and new ignored files are no change. */
export function changesIn(directory: string, workspace: Workspace): Changes {
  const changes: [string, string | null][] = [];
  const present = listFiles(directory, ignoredByRules(directory)).own.filter(isPlainName);
  for (const path of new Set([...workspace.paths, ...present])) {
    const before = workspace.read(path);
    if (workspace.has(path) && before === undefined) continue;
    const after = textAt(directory, path);
    if (after !== undefined && after !== (before ?? null)) changes.push([path, after]);
  }
  return Object.fromEntries(changes);
}

/** Null if nothing is there. Undefined if it is not text, or can only be reached through a link. */
function textAt(directory: string, path: string): string | null | undefined {
  let place = directory;
  for (const name of path.split("/")) {
    if (!lstatSync(place).isDirectory()) return null;
    place = join(place, name);
    const stats = lstatSync(place, { throwIfNoEntry: false });
    if (!stats) return null;
    if (stats.isSymbolicLink()) return undefined;
  }
  return lstatSync(place).isFile() ? decodeText(readFileSync(place)) : null;
}
