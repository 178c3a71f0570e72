import { execFile } from "node:child_process";
import { utimesSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { promisify } from "node:util";
import { isPlainName } from "./names.ts";
import { withScratch } from "./scratch.ts";

/** Whether a folder may hold a file that was written, moved in or given another mode. The top one is `.`. */
export type MayBeWritten = (folder: string) => boolean;

/** Fewer files are looked at sooner than another process could be asked about them. */
const MANY_FILES = 5000;

const ANY_FOLDER: MayBeWritten = () => true;

/**
 * Which of these folders hold something whose stamp is later than `since`. `find` looks at a file in less than half the
 * time that this process takes. Where it cannot tell, any folder may.
 */
export async function foldersWritten(
  { root, folders, fileCount }: { root: string; folders: Iterable<string>; fileCount: number },
  since: number,
): Promise<MayBeWritten> {
  if (fileCount < MANY_FILES) return ANY_FOLDER;
  const places = [...folders].filter(isPlainName).map((folder) => `./${folder}`);
  const found = await withScratch((scratch) => newerIn(root, places, since, scratch)).catch(() => undefined);
  if (!found) return ANY_FOLDER;
  const written = new Set(found.map((path) => posix.dirname(posix.normalize(path))));
  return (folder) => written.has(folder) || !isPlainName(folder);
}

async function newerIn(root: string, places: string[], since: number, scratch: string): Promise<string[]> {
  const marker = join(scratch, "marker");
  const seconds = Math.floor(since) / 1000;
  writeFileSync(marker, "");
  utimesSync(marker, seconds, seconds);
  const words = [...places, "-maxdepth", "1", "-cnewer", marker, "-print0"];
  const { stdout } = await promisify(execFile)("find", words, { cwd: root, env: { PATH: "/usr/bin:/bin" } });
  return stdout.split("\0").filter(Boolean);
}
