import { lstatSync, readFileSync } from "node:fs";
import type { Host } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { isSameStamp } from "./copy.ts";
import { COARSEST_FILE_TIME_MS, LONGEST_TICK_MS } from "./file-clock.ts";
import { ignoredIn } from "./ignored.ts";
import { LARGEST_PROJECT } from "./limits.ts";
import { type Listing, ownFiles } from "./list-files.ts";
import { onDisk } from "./names.ts";
import { linkAt, type Store } from "./store.ts";

export interface Taken extends Pick<Listing, "own" | "shared" | "unreadable"> {
  root: string;
  store: Store;
  /** When the first file was read. */
  takenAt: number;
}

const EXECUTABLE = 0o100;

/** The project's own files that were edited, added or removed since they were taken. Only a touched file is read. */
export async function changedSince(taken: Taken, host: Host): Promise<string[]> {
  const { root, store, own, shared, unreadable } = taken;
  // git looks for ignored files meanwhile.
  const isIgnored = ignoredIn(root, host);
  const edited = own.filter((path) => !attempt(() => isAsTaken(taken, path), false));
  const leftOut = new Set([...shared, ...unreadable]);
  const isNew = (path: string) => !store.kept.has(path) && !leftOut.has(path);
  return [...edited, ...ownFiles(root, await isIgnored, LARGEST_PROJECT).filter(isNew)].sort();
}

function isAsTaken({ root, store, takenAt }: Taken, path: string): boolean {
  const kept = store.kept.get(path);
  const now = lstatSync(onDisk(root, path));
  if (!kept) return false;
  // A file that was written just before it was taken could be written again within the same tick.
  const tick = kept.stats.ctimeMs % 1000 === 0 ? COARSEST_FILE_TIME_MS : LONGEST_TICK_MS;
  if (kept.stats.ctimeMs < takenAt - tick && isSameStamp(now, kept.stats)) return true;
  if (kept.link) return now.isSymbolicLink() && linkAt(root, path).equals(kept.link);
  if (!now.isFile() || now.size !== kept.stats.size || (now.mode ^ kept.stats.mode) & EXECUTABLE) return false;
  return store.bytesOf(path)?.equals(readFileSync(onDisk(root, path))) ?? false;
}
