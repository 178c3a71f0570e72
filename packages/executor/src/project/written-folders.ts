import { execFile } from "node:child_process";
import { utimesSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { promisify } from "node:util";
import { withScratch } from "./scratch.ts";

/**
 * The folders under `root` that hold something whose stamp is later than `time`, or undefined if `find` cannot tell.
 * It looks at a file in less than half the time that this process takes.
 */
export function foldersWrittenSince(root: string, time: number, signal: AbortSignal): Promise<Set<string> | undefined> {
  return withScratch(async (scratch) => {
    const marker = join(scratch, "marker");
    writeFileSync(marker, "");
    utimesSync(marker, Math.floor(time) / 1000, Math.floor(time) / 1000);
    const options = { cwd: root, env: { PATH: "/usr/bin:/bin" }, signal };
    const { stdout } = await promisify(execFile)("find", [".", "-cnewer", marker, "-print0"], options);
    return new Set(stdout.split("\0").map((path) => posix.dirname(posix.normalize(path))));
  }).catch(() => undefined);
}
