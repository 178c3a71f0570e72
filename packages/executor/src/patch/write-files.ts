import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { type FileChange, originalOf, type Patch, reversed, whyUnwritable } from "./patch.ts";

// Everything here is synchronous on purpose: a signal handler cannot run between two of these steps.

/** The files that no longer hold what the patch expects to find. */
export function conflictsOf(root: string, patch: Patch): string[] {
  return patch.filter(({ path, before }) => !holds(root, path, before)).map(({ path }) => path);
}

/** The folders that the patch would create, innermost first. */
export function newFolders(root: string, patch: Patch): string[] {
  const folders = new Set<string>();
  for (const { path } of patch) {
    for (
      let folder = posix.dirname(path);
      folder !== "." && !existsSync(join(root, folder));
      folder = posix.dirname(folder)
    ) {
      folders.add(folder);
    }
  }
  return [...folders].sort().reverse();
}

/** Stages every file before replacing any, so that a full disk or a read-only folder stops it with nothing changed. */
export function writeFiles(root: string, patch: Patch): void {
  for (const change of patch) stage(root, change);
  for (const { path, after } of patch) {
    if (after) replace(root, path, after);
    else rmSync(join(root, path));
  }
}

/** Takes back as much of a patch as was written. A file that was edited since is left as it is. */
export function rollBack(root: string, patch: Patch): void {
  for (const change of patch) {
    if (existsSync(stagingPath(root, change.path))) rmSync(stagingPath(root, change.path));
    if (existsSync(stagingPath(root, change.path, "writing"))) mendIfTorn(root, change);
  }
  const written = patch.filter(({ path, after }) => holds(root, path, after));
  writeFiles(root, reversed(written));
}

export function removeEmptyFolders(root: string, folders: readonly string[]): void {
  for (const folder of folders) {
    try {
      rmdirSync(join(root, folder));
    } catch {
      // It holds something of the user's by now, or was never made.
    }
  }
}

function holds(root: string, path: string, bytes: Buffer | null): boolean {
  if (whyUnwritable(root, path)) return false;
  const present = originalOf(root, path)?.bytes;
  return present && bytes ? present.equals(bytes) : !present && !bytes;
}

function stage(root: string, { path, after, mode }: FileChange): void {
  if (!after) return;
  const staged = stagingPath(root, path);
  mkdirSync(dirname(staged), { recursive: true });
  writeFileSync(staged, after, { flush: true });
  const current = statSync(join(root, path), { throwIfNoEntry: false });
  // Only root can give a file away, and only root would otherwise take it.
  if (current && process.getuid?.() === 0) chownSync(staged, current.uid, current.gid);
  const keptMode = current?.mode ?? mode;
  if (keptMode !== null) chmodSync(staged, keptMode & 0o7777);
}

/** A rename would part a file from its other hard links, so such a one is written in place, under a mark for `rollBack`. */
function replace(root: string, path: string, bytes: Buffer): void {
  const [staged, target] = [stagingPath(root, path), join(root, path)];
  if ((statSync(target, { throwIfNoEntry: false })?.nlink ?? 1) === 1) {
    renameSync(staged, target);
    return;
  }
  accessSync(target, constants.W_OK);
  const mark = stagingPath(root, path, "writing");
  renameSync(staged, mark);
  writeFileSync(target, bytes, { flush: true });
  rmSync(mark);
}

/** A write in place that was cut short has left the start of its text. Anything else is somebody's later edit. */
function mendIfTorn(root: string, { path, before, after }: FileChange): void {
  const present = originalOf(root, path)?.bytes;
  const isTorn = present && [before, after].some((whole) => whole?.subarray(0, present.length).equals(present));
  if (isTorn && before) writeFileSync(join(root, path), before, { flush: true });
  rmSync(stagingPath(root, path, "writing"));
}

function stagingPath(root: string, path: string, step: "new" | "writing" = "new"): string {
  return join(root, dirname(path), `.${basename(path)}.reflexion-${step}`);
}
