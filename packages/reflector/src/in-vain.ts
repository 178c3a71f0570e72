import type { Failure, Workspace } from "@reflexion/core";
import { type Hunk, hunksBetween } from "./hunks.ts";
import { tiedHunks } from "./ties.ts";
import { editsIn } from "./words.ts";

export interface Edit {
  before: Workspace;
  after: Workspace;
  paths: readonly string[];
}

/**
 * An edit in words, if it bore on a failure and left it where it was. The same error further on
 * means that the edit worked, and has to be made again.
 */
export function editInVain(failure: Failure, again: Failure, edit: Edit) {
  const all = hunksBetween(edit.before, edit.after, edit.paths);
  const { hunks } = tiedHunks(all, failure, edit.before);
  const inFile = all.filter(({ path }) => path === failure.file);
  const hasStayed = again.file === failure.file && isSamePlace(failure.line ?? 0, again.line ?? 0, inFile);
  return hunks.length > 0 && hasStayed ? editsIn(hunks) : undefined;
}

/** Whether a line of the old file has become this line of the new one, or a part of the edit that holds it. */
function isSamePlace(old: number, now: number, hunks: readonly Hunk[]): boolean {
  let shift = 0;
  for (const { line, removed, added } of hunks.filter(({ line }) => line <= old)) {
    if (old < line + removed.length) return line + shift <= now && now < line + shift + added.length;
    shift += added.length - removed.length;
  }
  return old + shift === now;
}
