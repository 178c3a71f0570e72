import { lstatSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import type { Host } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { isSameStamp, type Stamp } from "./copy.ts";
import { COARSEST_FILE_TIME_MS, LONGEST_TICK_MS } from "./file-clock.ts";
import { ignoredIn } from "./ignored.ts";
import { LARGEST_PROJECT } from "./limits.ts";
import { ownFiles } from "./list-files.ts";
import { onDisk } from "./names.ts";
import { linkAt } from "./store.ts";
import type { Taken } from "./take.ts";
import { foldersWritten } from "./written-folders.ts";

const EXECUTABLE = 0o100;

/** The project's own files that were edited, added or removed since they were taken. Only a touched file is read. */
export async function changedSince(taken: Taken, host: Host): Promise<string[]> {
  const { root, store, own, folders, folderStamps, shared, unreadable } = taken;
  const mayBeWritten = await foldersWritten(
    { root, folders: [".", ...folders], fileCount: own.length },
    beforeAnyEdit(taken),
  );
  // A file that comes or goes changes the stamp of its folder.
  const isQuiet = ([path, stamp]: [string, Stamp | undefined]) =>
    attempt(() => isUntouched(lstatSync(onDisk(root, path)), stamp, taken), false);
  const hasSameFiles = [...folderStamps].every(isQuiet);
  const suspects = hasSameFiles ? own.filter((path) => mayBeWritten(posix.dirname(path))) : own;
  const edited = suspects.filter((path) => !attempt(() => isAsTaken(taken, path), false));
  if (edited.length === 0 && hasSameFiles) return [];

  const leftOut = new Set([...shared, ...unreadable]);
  const isNew = (path: string) => !store.kept.has(path) && !leftOut.has(path);
  return [...edited, ...ownFiles(root, await ignoredIn(root, host), LARGEST_PROJECT).filter(isNew)].sort();
}

/** A time that every later write is past, also on a network disk whose clock is behind this machine's. */
function beforeAnyEdit({ store, takenAt }: Taken): number {
  let latest = 0;
  for (const { stats } of store.kept.values()) latest = Math.max(latest, stats.ctimeMs);
  return Math.min(latest - 1, takenAt - COARSEST_FILE_TIME_MS);
}

/** What was written just before it was taken could be written again within the same tick. */
function isUntouched(now: Stamp, then: Stamp | undefined, { takenAt }: Taken): boolean {
  if (!then) return false;
  const tick = then.ctimeMs % 1000 === 0 ? COARSEST_FILE_TIME_MS : LONGEST_TICK_MS;
  return then.ctimeMs < takenAt - tick && isSameStamp(now, then);
}

function isAsTaken(taken: Taken, path: string): boolean {
  const { root, store } = taken;
  const kept = store.kept.get(path);
  const now = lstatSync(onDisk(root, path));
  if (!kept) return false;
  if (isUntouched(now, kept.stats, taken)) return true;
  if (kept.link) return now.isSymbolicLink() && linkAt(root, path).equals(kept.link);
  if (!now.isFile() || now.size !== kept.stats.size || (now.mode ^ kept.stats.mode) & EXECUTABLE) return false;
  return store.bytesOf(path)?.equals(readFileSync(onDisk(root, path))) ?? false;
}
