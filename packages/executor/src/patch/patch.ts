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

type Kind = "file" | "folder" | "link" | "other";

/** Why writing this path could land somewhere else or destroy a folder, or undefined if it is safe. */
export function whyUnwritable(root: string, path: string): string | undefined {
  return whyUnwritableAmong((part) => kindAt(join(root, part)), path);
}

/** The same, for files that are known only by `kindOf`, which gives undefined where there is nothing. */
export function whyUnwritableAmong(kindOf: (path: string) => Kind | undefined, path: string): string | undefined {
  const names = path.split("/");
  for (let depth = 1; depth <= names.length; depth++) {
    const part = names.slice(0, depth).join("/");
    const kind = kindOf(part);
    if (!kind) return undefined;
    if (kind === "link") return `${part} is a link. Change the file that it points to.`;
    if (kind !== (depth < names.length ? "folder" : "file")) return `${part} is in the way of that file.`;
  }
  return undefined;
}

function kindAt(path: string): Kind | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return "link";
  if (stats.isDirectory()) return "folder";
  return stats.isFile() ? "file" : "other";
}

/** In git's format, to be read. `git apply` takes it too, unless a file is not UTF-8: see `patchBytes`. */
export function unifiedDiff(patch: Patch): string {
  return patch.map((change) => fileDiff(change, diffText)).join("");
}

/** The diff with each line in its file's own bytes, which `git apply` takes whatever the encoding. */
export function patchBytes(patch: Patch): Buffer {
  // Latin-1 has a character for each byte. Names are ASCII, since git's format escapes the rest.
  const diffs = patch.map((change) => fileDiff(change, (bytes) => bytes?.toString("latin1") ?? ""));
  return Buffer.from(diffs.join(""), "latin1");
}

function fileDiff({ path, before, after, mode }: FileChange, textOf: (bytes: Buffer | null) => string): string {
  const [oldName, newName] = [before ? `a/${path}` : "/dev/null", after ? `b/${path}` : "/dev/null"];
  const patch = structuredPatch(oldName, newName, textOf(before), textOf(after), undefined, undefined, { context: 3 });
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
