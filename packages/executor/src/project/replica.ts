import { chmodSync, lstatSync, mkdirSync } from "node:fs";
import { posix } from "node:path";
import { errorCode } from "@reflexion/core";
import { forEachFile, type Item, isSameStamp, place, type Stamp } from "./copy.ts";
import { waitForFileClock } from "./file-clock.ts";
import { namesOf, onDisk } from "./names.ts";
import { makeScratch, removeEntry, removeScratch } from "./scratch.ts";
import { foldersWritten, type MayBeWritten } from "./written-folders.ts";

interface File {
  item: Item;
  target: string | Buffer;
  stamp?: Stamp;
}

interface Folder {
  /** As it was made. */
  mode: number;
  files: Map<string, File>;
  folders: Set<string>;
  /** From a moment when it held only what it should. Adding, removing or renaming an entry changes it. */
  stamp?: Stamp;
}

/**
 * A private folder that knows what it should hold, and can be put back to just that, whatever was done in it.
 * Only what differs is written. Paths are relative to `root`.
 */
export class Replica {
  readonly root = makeScratch();
  /** Each link's path and target. */
  readonly links = new Map<string, string>();
  /** Each comes after the one that holds it. */
  readonly #folders = new Map([[".", emptyFolder(this.root)]]);
  #fileCount = 0;
  #latestWrite = 0;
  /** Whatever was done in it, by anyone else, was done after this. */
  #firstFilledAt?: number;

  /** Adds folders and files. What it already holds stays as it is. */
  async add(folders: Iterable<string>, items: Iterable<[string, Item]>, signal: AbortSignal): Promise<void> {
    const made: string[] = [];
    await forEachFile(folders, (path) => this.#folderAt(path, made), signal);
    await forEachFile(items, ([path, item]) => this.#addItem(path, item, made), signal);
    for (const path of made) this.#folderAt(path, made).stamp = this.#stampOf(lstatSync(onDisk(this.root, path)));
    this.#settle();
    this.#firstFilledAt ??= this.#latestWrite;
  }

  /** Starts to look for what was done in it, once that is over. The answer is for `restore`. */
  survey(): Promise<MayBeWritten> {
    const contents = { root: this.root, folders: this.#folders.keys(), fileCount: this.#fileCount };
    return foldersWritten(contents, this.#firstFilledAt ?? 0);
  }

  async restore(mayBeWritten: MayBeWritten, signal: AbortSignal): Promise<void> {
    for (const [path, folder] of this.#folders) {
      const hasItsEntries = this.#isAsStamped(path, folder);
      if (!hasItsEntries) this.#restoreFolder(path, folder);
      if (hasItsEntries && !mayBeWritten(path)) continue;
      await forEachFile(folder.files, ([name, file]) => this.#restoreFile(path, name, file), signal);
    }
    this.#settle();
  }

  dispose(): void {
    removeScratch(this.root);
  }

  #isAsStamped(path: string, { stamp }: Folder): boolean {
    const present = lstatSync(onDisk(this.root, path), { throwIfNoEntry: false });
    return present !== undefined && stamp !== undefined && isSameStamp(present, stamp);
  }

  /** The folder that holds it is already restored, so no link lies on the way. */
  #restoreFolder(path: string, folder: Folder): void {
    const { mode, files, folders } = folder;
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
    folder.stamp = this.#stampOf(lstatSync(target));
  }

  #restoreFile(folder: string, name: string, file: File): void {
    const present = lstatSync(file.target, { throwIfNoEntry: false });
    if (present && file.stamp && isSameStamp(present, file.stamp)) return;
    if (present) removeEntry(this.root, `${folder}/${name}`);
    file.stamp = this.#place(file.item, file.target);
  }

  #addItem(path: string, item: Item, made: string[]): void {
    const slash = path.lastIndexOf("/");
    const { files } = this.#folderAt(slash < 0 ? "." : path.slice(0, slash), made);
    const name = path.slice(slash + 1);
    if (files.has(name)) return;
    this.#fileCount++;
    const target = onDisk(this.root, path);
    files.set(name, { item, target, stamp: this.#place(item, target) });
    if ("link" in item) this.links.set(path, String(item.link));
  }

  /** `made` gains each folder that was not there. One that a candidate made may hold files that have to go. */
  #folderAt(path: string, made: string[]): Folder {
    const known = this.#folders.get(path);
    if (known) return known;
    this.#folderAt(posix.dirname(path), made).folders.add(posix.basename(path));
    if (mkdirSync(onDisk(this.root, path), { recursive: true }) !== undefined) made.push(path);
    const folder = emptyFolder(onDisk(this.root, path));
    this.#folders.set(path, folder);
    return folder;
  }

  /** Undefined if it is copied from a file of the user's that has gone or cannot be read, or a candidate's is in its place. */
  #place(item: Item, target: string | Buffer): Stamp | undefined {
    try {
      return this.#stampOf(place(item, target));
    } catch (error) {
      if (["ENOENT", "EACCES", "EEXIST"].includes(errorCode(error) ?? "")) return undefined;
      throw error;
    }
  }

  #stampOf({ ino, ctimeMs }: Stamp): Stamp {
    this.#latestWrite = Math.max(this.#latestWrite, ctimeMs);
    return { ino, ctimeMs };
  }

  /** A write in the same tick as ours would leave a file's stamp as it is. */
  #settle(): void {
    waitForFileClock(this.root, this.#latestWrite);
  }
}

function emptyFolder(path: string | Buffer): Folder {
  return { mode: lstatSync(path).mode, files: new Map(), folders: new Set() };
}
