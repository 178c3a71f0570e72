import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Changes, Workspace } from "@reflexion/core";
import { decode, encodingOf } from "@reflexion/files";
import { formatPatch, structuredPatch } from "diff";
import { encodeLike } from "../project/text.ts";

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
  const [oldName, newName] = [before ? `a/${path}` : "/dev/null", after ? `b/${path}` : "/dev/null"];
  const patch = structuredPatch(oldName, newName, diffText(before), diffText(after), undefined, undefined, {
    context: 3,
  });
  const gitMode = (mode ?? 0) & 0o100 ? "100755" : "100644";
  const modes = { oldMode: after ? undefined : gitMode, newMode: before ? undefined : gitMode };
  return formatPatch({ ...patch, ...modes, isGit: true, isCreate: !before, isDelete: !after });
}

/** git takes a UTF-8 BOM for a part of the first line. */
function diffText(bytes: Buffer | null): string {
  if (!bytes) return "";
  return encodingOf(bytes) === "utf-8" ? bytes.toString() : decode(bytes);
}

/** The diff of changes to text that is in no file yet. */
export function diffOf(workspace: Workspace, changes: Changes): string {
  const bytesOf = (text: string | null | undefined) => (typeof text === "string" ? Buffer.from(text) : null);
  const patch = Object.entries(changes).map(([path, text]) => {
    return { path, before: bytesOf(workspace.read(path)), after: bytesOf(text), mode: null };
  });
  return unifiedDiff(patch);
}
