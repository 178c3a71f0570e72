import { constants, copyFileSync, lstatSync, mkdirSync, readlinkSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { errorCode } from "@reflexion/core";
import { isWithin } from "@reflexion/files";
import { onDisk } from "./names.ts";

export interface Contents {
  folders: readonly string[];
  files: readonly string[];
}

/** Copying blocks, so it pauses this often to let Ctrl-C through. */
const FILES_PER_BREATH = 500;

/** Copies files and links, never following a link. Returns those that have gone or could not be read. */
export async function copyContents({ folders, files }: Contents, from: string, to: string, signal?: AbortSignal) {
  for (const folder of folders) mkdirSync(onDisk(to, folder), { recursive: true });
  const missed = new Set<string>();
  for (const [index, path] of files.entries()) {
    if (index % FILES_PER_BREATH === FILES_PER_BREATH - 1) await breathe(undefined, { signal });
    try {
      copyEntry(path, from, to);
    } catch (error) {
      if (!["ENOENT", "EACCES"].includes(errorCode(error) ?? "")) throw error;
      missed.add(path);
    }
  }
  return missed;
}

function copyEntry(path: string, from: string, to: string): void {
  const [source, target] = [onDisk(from, path), onDisk(to, path)];
  const stats = lstatSync(source);
  if (stats.isSymbolicLink()) {
    symlinkSync(keptInside(readlinkSync(source, "buffer"), path, from), target);
  } else if (stats.isFile()) {
    copyFileSync(source, target, constants.COPYFILE_FICLONE);
    // make and cargo tell what is stale by these times.
    utimesSync(target, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  }
}

/** An absolute link into the project would lead from the copy back to the original. */
function keptInside(target: Buffer, link: string, root: string): Buffer | string {
  const text = String(target);
  return isAbsolute(text) && isWithin(text, root) ? relative(dirname(join(root, link)), text) || "." : target;
}
