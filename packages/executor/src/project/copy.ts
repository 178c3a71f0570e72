import {
  closeSync,
  constants,
  copyFileSync,
  fchmodSync,
  fstatSync,
  futimesSync,
  lstatSync,
  openSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { setImmediate as breathe } from "node:timers/promises";

type Path = string | Buffer;

/** Tells that a file has not been touched. Every write, move and change of mode sets `ctimeMs`, and no program can set it back. */
export type Stamp = Pick<Stats, "ino" | "ctimeMs">;

/** A link, or a file that can be made as often as it is needed. */
export type Item = { link: Path } | { write(target: Path): Stamp };

/** Work on files blocks, so it pauses this often to let Ctrl-C through. */
const FILES_PER_BREATH = 500;

export async function forEachFile<File>(files: Iterable<File>, act: (file: File) => void, signal?: AbortSignal) {
  let count = 0;
  for (const file of files) {
    if (++count % FILES_PER_BREATH === 0) await breathe(undefined, { signal });
    act(file);
  }
}

export function isSameStamp(one: Stamp, other: Stamp): boolean {
  return one.ino === other.ino && one.ctimeMs === other.ctimeMs;
}

export function place(item: Item, target: Path): Stamp {
  if ("write" in item) return item.write(target);
  symlinkSync(item.link, target);
  return lstatSync(target);
}

// Both of these keep a file's times, by which make and cargo tell what is stale.

export function copyFile(source: Path, target: Path): Stamp {
  const { atimeMs, mtimeMs } = lstatSync(source);
  copyFileSync(source, target, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
  utimesSync(target, atimeMs / 1000, mtimeMs / 1000);
  return lstatSync(target);
}

export function writeFile(target: Path, bytes: Buffer, like: Pick<Stats, "mode" | "atimeMs" | "mtimeMs">): Stamp {
  const file = openSync(target, "wx", like.mode & 0o7777);
  try {
    writeFileSync(file, bytes);
    futimesSync(file, like.atimeMs / 1000, like.mtimeMs / 1000);
    const made = fstatSync(file);
    if (made.mode === like.mode) return made;
    // The umask took some of the mode away.
    fchmodSync(file, like.mode & 0o7777);
    return fstatSync(file);
  } finally {
    closeSync(file);
  }
}
