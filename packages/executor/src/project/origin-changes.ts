import { lstatSync, readFileSync } from "node:fs";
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

const EXECUTABLE = 0o100;

/** The project's own files that were edited, added or removed since they were taken. Only a touched file is read. */
export async function changedSince(taken: Taken, host: Host): Promise<string[]> {
  const { root, store, own, folderStamps, shared, unreadable } = taken;
  const edited = own.filter((path) => !attempt(() => isAsTaken(taken, path), false));
  // A new file changes the stamp of its folder.
  const isQuiet = ([path, stamp]: [string, Stamp | undefined]) =>
    attempt(() => isUntouched(lstatSync(onDisk(root, path)), stamp, taken), false);
  if (edited.length === 0 && [...folderStamps].every(isQuiet)) return [];

  const leftOut = new Set([...shared, ...unreadable]);
  const isNew = (path: string) => !store.kept.has(path) && !leftOut.has(path);
  return [...edited, ...ownFiles(root, await ignoredIn(root, host), LARGEST_PROJECT).filter(isNew)].sort();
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
