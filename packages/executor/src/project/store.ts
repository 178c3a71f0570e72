import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, join, posix, relative } from "node:path";
import { errorCode } from "@reflexion/core";
import { isWithin } from "@reflexion/files";
import type { Original } from "../patch/patch.ts";
import { copyFile, type Item, place, type Stamp, writeFile } from "./copy.ts";
import { onDisk } from "./names.ts";
import { BLOCK, Pack, type Packed } from "./pack.ts";
import { makeScratch, removeScratch } from "./scratch.ts";

export interface Kept {
  /** Of the file that it was taken from. */
  stats: Stamp & Pick<Stats, "mode" | "size" | "atimeMs" | "mtimeMs" | "dev" | "nlink">;
  /** Where its bytes are in the pack, if they are. */
  packed?: Packed;
  /** Where it leads, if it is a link. */
  link?: Buffer;
}

/**
 * Keeps files as they were at one moment. Making a file costs far more than writing its bytes, so small ones lie end
 * to end in one pack, and only the trees that code runs in are real copies.
 */
export class Store {
  readonly kept = new Map<string, Kept>();
  readonly #scratch = makeScratch();
  readonly #loose = join(this.#scratch, "files");
  readonly #pack = new Pack(join(this.#scratch, "pack"));
  #isUnpacked = false;

  /** Takes in a file or link of the folder `root`, unless the file is larger than `most`. A link is never followed. */
  take(root: string, path: string, most = Number.POSITIVE_INFINITY): Kept | undefined {
    const source = onDisk(root, path);
    const descriptor = openUnlessLink(source);
    if (descriptor === undefined)
      return this.#keep(path, { stats: summaryOf(lstatSync(source)), link: linkAt(root, path) });
    try {
      const found = fstatSync(descriptor);
      if (!found.isFile() || found.size > most) return undefined;
      const packed = found.size <= BLOCK ? this.#pack.add(descriptor, found.size) : undefined;
      if (!packed) copyFile(source, this.#newLoose(path));
      return this.#keep(path, { stats: summaryOf(found), packed });
    } finally {
      closeSync(descriptor);
    }
  }

  put(path: string, content: string | Uint8Array): void {
    const file = this.#newLoose(path);
    writeFileSync(file, content);
    this.kept.set(path, { stats: summaryOf(lstatSync(file)) });
  }

  /** Undefined for a link, and for what was never kept. */
  bytesOf(path: string): Buffer | undefined {
    const kept = this.kept.get(path);
    if (!kept || kept.link) return undefined;
    return kept.packed ? Buffer.from(this.#pack.view(kept.packed)) : readFileSync(onDisk(this.#loose, path));
  }

  original(path: string): Original | undefined {
    const [bytes, kept] = [this.bytesOf(path), this.kept.get(path)];
    return bytes && kept && { bytes, mode: kept.stats.mode & 0o7777 };
  }

  /** The path, and every other that was a hard link to the same file. */
  namesOf(path: string): string[] {
    const file = this.kept.get(path)?.stats;
    if (!file || file.nlink < 2) return [path];
    const same = [...this.kept].filter(([, { stats }]) => stats.ino === file.ino && stats.dev === file.dev);
    return same.map(([name]) => name);
  }

  /** How to make each file again, by its path. */
  *items(): Iterable<[string, Item]> {
    for (const [path, { link, packed, stats }] of this.kept) {
      if (link) yield [path, { link }];
      else if (packed) yield [path, { write: (target) => writeFile(target, this.#pack.view(packed), stats) }];
      else yield [path, { write: (target) => copyFile(onDisk(this.#loose, path), target) }];
    }
  }

  /** A folder that holds every file. The first call costs a whole copy. */
  unpacked(): string {
    if (this.#isUnpacked) return this.#loose;
    mkdirSync(this.#loose, { recursive: true });
    for (const [path, item] of this.items()) {
      if ("link" in item || this.kept.get(path)?.packed) place(item, this.#newLoose(path));
    }
    this.#isUnpacked = true;
    return this.#loose;
  }

  dispose(): void {
    removeScratch(this.#scratch);
  }

  #keep(path: string, kept: Kept): Kept {
    this.kept.set(path, kept);
    return kept;
  }

  #newLoose(path: string): string | Buffer {
    mkdirSync(onDisk(this.#loose, posix.dirname(path)), { recursive: true });
    return onDisk(this.#loose, path);
  }
}

/** A link's target. An absolute one into the project would lead from a copy back to the original, so it is made relative. */
export function linkAt(root: string, path: string): Buffer {
  const target = readlinkSync(onDisk(root, path), "buffer");
  const text = String(target);
  if (!isAbsolute(text) || !isWithin(text, root)) return target;
  return Buffer.from(relative(dirname(join(root, path)), text) || ".");
}

function openUnlessLink(path: string | Buffer): number | undefined {
  try {
    return openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch (error) {
    if (errorCode(error) === "ELOOP") return undefined;
    throw error;
  }
}

function summaryOf({ ino, ctimeMs, mode, size, atimeMs, mtimeMs, dev, nlink }: Stats): Kept["stats"] {
  return { ino, ctimeMs, mode, size, atimeMs, mtimeMs, dev, nlink };
}
