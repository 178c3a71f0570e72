import { constants, copyFileSync, lstatSync, mkdirSync, readlinkSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";

/** Copying blocks, so it pauses this often to let Ctrl-C through. */
const FILES_PER_BREATH = 500;

/** Copies files and links, never following a link. Returns those that were there to copy. */
export async function copyFiles(paths: readonly string[], from: string, to: string, signal?: AbortSignal) {
  const copied: string[] = [];
  const folders = new Set<string>();
  for (const [index, path] of paths.entries()) {
    if (index % FILES_PER_BREATH === FILES_PER_BREATH - 1) await breathe(undefined, { signal });
    const [source, target] = [join(from, path), join(to, path)];
    const stats = lstatSync(source, { throwIfNoEntry: false });
    if (!stats?.isFile() && !stats?.isSymbolicLink()) continue;
    if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
    folders.add(dirname(target));
    if (stats.isSymbolicLink()) symlinkSync(readlinkSync(source), target);
    else copyFileSync(source, target, constants.COPYFILE_FICLONE);
    copied.push(path);
  }
  return copied;
}
