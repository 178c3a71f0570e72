import { lstatSync, readlinkSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { attempt } from "@reflexion/files";
import { copyFile, forEachFile, type Item } from "./copy.ts";
import { namesOf, onDisk } from "./names.ts";

/** Tools write these into `node_modules`. Each execution makes its own. */
export const PACKAGE_CACHE = /^\.(?:cache|vite|vitest|vite-temp|tmp)$/;

/** What a file or folder takes up besides its bytes, so that millions of empty ones count too. */
const BLOCK = 4096;

/**
 * All that lies at a path which is no part of a snapshot, relative to the folder that holds it. Files are copied from
 * the real ones whenever they are needed. Undefined as soon as it is found to be larger than `mostBytes`.
 */
export async function contentsOf(top: string, mostBytes: number, signal: AbortSignal) {
  const parent = dirname(top);
  const pending = [basename(top)];
  const folders: string[] = [];
  const items: [string, Item][] = [];
  let bytes = 0;

  function visit(path: string): void {
    const source = onDisk(parent, path);
    const stats = bytes > mostBytes ? undefined : attempt(() => lstatSync(source), undefined);
    if (!stats) return;
    bytes += BLOCK + stats.size;
    if (stats.isSymbolicLink()) items.push([path, { link: readlinkSync(source, "buffer") }]);
    if (stats.isFile()) items.push([path, { write: (target) => copyFile(source, target) }]);
    if (!stats.isDirectory()) return;
    folders.push(path);
    const isPackages = posix.basename(path) === "node_modules";
    for (const name of attempt(() => namesOf(parent, path), [])) {
      if (!isPackages || !PACKAGE_CACHE.test(name)) pending.push(`${path}/${name}`);
    }
  }

  await forEachFile(pending, visit, signal);
  return bytes > mostBytes ? undefined : { parent, bytes, folders, items: () => items };
}
