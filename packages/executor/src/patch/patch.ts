import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Changes } from "@reflexion/core";
import { structuredPatch } from "diff";
import { encodeLike, exactText } from "../project/text.ts";

/** One file's exact bytes on each side of a change. Null is an absent file. */
export interface FileChange {
  path: string;
  before: Buffer | null;
  after: Buffer | null;
  /** Null for a new file. */
  mode: number | null;
}

export type Patch = readonly FileChange[];

export interface Original {
  bytes: Buffer;
  mode: number;
}

/** A regular file's bytes and mode. A link is never followed. */
export function originalOf(root: string, path: string): Original | undefined {
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  return stats?.isFile() ? { bytes: readFileSync(join(root, path)), mode: stats.mode & 0o7777 } : undefined;
}

export function patchOf(changes: Changes, original: (path: string) => Original | undefined): Patch {
  return Object.entries(changes).map(([path, text]) => {
    const { bytes, mode } = original(path) ?? {};
    return { path, before: bytes ?? null, after: text === null ? null : encodeLike(text, bytes), mode: mode ?? null };
  });
}

export function reversed(patch: Patch): Patch {
  return patch.map((change) => ({ ...change, before: change.after, after: change.before }));
}

/** Why writing this path could land somewhere else or destroy a folder, or undefined if it is safe. */
export function whyUnwritable(root: string, path: string): string | undefined {
  const names = path.split("/");
  for (let depth = 1; depth <= names.length; depth++) {
    const part = names.slice(0, depth).join("/");
    const stats = lstatSync(join(root, part), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isSymbolicLink()) return `${part} is a link. Change the file that it points to.`;
    if (depth < names.length ? !stats.isDirectory() : !stats.isFile()) return `${part} is in the way of that file.`;
  }
  return undefined;
}

/** In git's format, so that `git apply` takes it. */
export function unifiedDiff(patch: Patch): string {
  return patch.map(fileDiff).join("");
}

function fileDiff({ path, before, after, mode }: FileChange): string {
  const text = (bytes: Buffer | null) => (bytes ? exactText(bytes) : "");
  const { hunks } = structuredPatch("", "", text(before), text(after), "", "", { context: 3 });
  const [a, b] = [gitName(`a/${path}`), gitName(`b/${path}`)];
  const gitMode = (mode ?? 0) & 0o100 ? "100755" : "100644";
  const lines = [`diff --git ${a} ${b}`];
  if (!before) lines.push(`new file mode ${gitMode}`);
  if (!after) lines.push(`deleted file mode ${gitMode}`);
  if (hunks.length > 0) lines.push(`--- ${before ? a : "/dev/null"}`, `+++ ${after ? b : "/dev/null"}`);
  const body = hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  return `${[...lines, ...body].join("\n")}\n`;
}

/** An empty range is named by the line before it. */
function range(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

function gitName(name: string): string {
  return /["\\\t\n]/.test(name) ? JSON.stringify(name) : name;
}
