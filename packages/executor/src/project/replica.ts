import { chmodSync, lstatSync, mkdirSync } from "node:fs";
import { posix } from "node:path";
import { errorCode } from "@reflexion/core";
import { forEachFile, type Item, isSameStamp, place, type Stamp } from "./copy.ts";
import { waitForFileClock } from "./file-clock.ts";
import { namesOf, onDisk } from "./names.ts";
import { makeScratch, removeEntry, removeScratch } from "./scratch.ts";

interface Folder {
  /** As it was made. */
  mode: number;
  files: Map<string, { item: Item; stamp?: Stamp }>;
  folders: Set<string>;
}

/**
 * A private folder that knows what it should hold, and can be put back to just that, whatever was done in it.
 * That takes a look at each file, and writes only what differs. Paths are relative to `root`.
 */
export class Replica {
  readonly root = makeScratch();
  /** Each link's path and target. */
  readonly links = new Map<string, string>();
  /** Each comes after the one that holds it. */
  readonly #folders = new Map([[".", emptyFolder(this.root)]]);
  #latestWrite = 0;

  /** Adds folders and files. What it already holds stays as it is. */
  async add(folders: Iterable<string>, items: Iterable<[string, Item]>, signal: AbortSignal): Promise<void> {
    await forEachFile(folders, (path) => this.#folderAt(path), signal);
    await forEachFile(items, ([path, item]) => this.#addItem(path, item), signal);
    this.#settle();
  }

  async restore(signal: AbortSignal): Promise<void> {
    for (const [path, folder] of this.#folders) {
      this.#restoreFolder(path, folder);
      const restoreFile = ([name, file]: [string, { item: Item; stamp?: Stamp }]) => {
        const target = onDisk(this.root, `${path}/${name}`);
        const present = lstatSync(target, { throwIfNoEntry: false });
        if (present && file.stamp && isSameStamp(present, file.stamp)) return;
        if (present) removeEntry(this.root, `${path}/${name}`);
        file.stamp = this.#place(file.item, target);
      };
      await forEachFile(folder.files, restoreFile, signal);
    }
    this.#settle();
  }

  dispose(): void {
    removeScratch(this.root);
  }

  /** The folder that holds it is already restored, so no link lies on the way. */
  #restoreFolder(path: string, { mode, files, folders }: Folder): void {
    const target = onDisk(this.root, path);
    const present = lstatSync(target, { throwIfNoEntry: false });
    if (!present?.isDirectory()) {
      if (present) removeEntry(this.root, path);
      mkdirSync(target);
    }
    if (present?.mode !== mode) chmodSync(target, mode & 0o7777);
    for (const name of namesOf(this.root, path)) {
      if (!files.has(name) && !folders.has(name)) removeEntry(this.root, `${path}/${name}`);
    }
  }

  #addItem(path: string, item: Item): void {
    const [{ files }, name] = [this.#folderAt(posix.dirname(path)), posix.basename(path)];
    if (files.has(name)) return;
    files.set(name, { item, stamp: this.#place(item, onDisk(this.root, path)) });
    if ("link" in item) this.links.set(path, String(item.link));
  }

  #folderAt(path: string): Folder {
    const known = this.#folders.get(path);
    if (known) return known;
    this.#folderAt(posix.dirname(path)).folders.add(posix.basename(path));
    mkdirSync(onDisk(this.root, path), { recursive: true });
    const folder = emptyFolder(onDisk(this.root, path));
    this.#folders.set(path, folder);
    return folder;
  }

  /** Undefined if it is copied from a file of the user's that has gone or cannot be read, or a candidate's is in its place. */
  #place(item: Item, target: string | Buffer): Stamp | undefined {
    try {
      const { ino, ctimeMs } = place(item, target);
      this.#latestWrite = Math.max(this.#latestWrite, ctimeMs);
      return { ino, ctimeMs };
    } catch (error) {
      if (["ENOENT", "EACCES", "EEXIST"].includes(errorCode(error) ?? "")) return undefined;
      throw error;
    }
  }

  /** A write in the same tick as ours would leave a file's stamp as it is. */
  #settle(): void {
    waitForFileClock(this.root, this.#latestWrite);
  }
}

function emptyFolder(path: string | Buffer): Folder {
  return { mode: lstatSync(path).mode, files: new Map(), folders: new Set() };
}
