import { lstatSync } from "node:fs";
import { errorCode, type Host } from "@reflexion/core";
import { attempt } from "@reflexion/files";
import { forEachFile, type Stamp } from "./copy.ts";
import { ignoredIn } from "./ignored.ts";
import { LARGEST_COPIED_FILE } from "./limits.ts";
import { type Listing, listFiles, sizesIn } from "./list-files.ts";
import { onDisk } from "./names.ts";
import type { Store } from "./store.ts";

export interface Taken extends Omit<Listing, "bytes"> {
  root: string;
  store: Store;
  /** When the first file was read. */
  takenAt: number;
  /** Of the root, and of each folder that is copied or shared. */
  folderStamps: Map<string, Stamp | undefined>;
}

/** Takes a project's files into the store. */
export async function takeProject(root: string, store: Store, host: Host, signal?: AbortSignal): Promise<Taken> {
  const isIgnored = await ignoredIn(root, host);
  const takenAt = Date.now();
  const listing = listFiles(root, isIgnored, { sizeOf: sizesByTaking(root, store) });
  const stampOf = (path: string) => attempt(() => lstatSync(onDisk(root, path)), undefined);
  const folderStamps = new Map(["", ...listing.folders, ...listing.shared].map((path) => [path, stampOf(path)]));
  const unreadable = [...listing.unreadable];
  function take(path: string): void {
    try {
      store.take(root, path);
    } catch (error) {
      if (errorCode(error) === "EACCES") unreadable.push(path);
      else if (errorCode(error) !== "ENOENT") throw error;
    }
  }
  const isKept = (path: string) => store.kept.has(path);
  const rest = [...listing.own, ...listing.ignored].filter((path) => !isKept(path));
  await forEachFile(rest, take, signal);
  const [own, ignored] = [listing.own.filter(isKept), listing.ignored.filter(isKept)];
  return { ...listing, own, ignored, unreadable, root, store, takenAt, folderStamps };
}

/**
 * Taking a file tells its size, which saves a look at it. Past the room of one large file, the rest wait until the
 * project is known not to be too large. A file that cannot be taken waits too, and says why then.
 */
function sizesByTaking(root: string, store: Store): (path: string) => number {
  const sizeOnDisk = sizesIn(root);
  let room = LARGEST_COPIED_FILE;
  return (path) => {
    const kept = room > 0 ? attempt(() => store.take(root, path, room), undefined) : undefined;
    room -= kept?.stats.size ?? 0;
    return kept?.stats.size ?? sizeOnDisk(path);
  };
}
