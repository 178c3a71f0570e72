import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Tree } from "@reflexion/core";
import { attempt, namesIn, realPath } from "@reflexion/files";

const MOST_BYTES = 32 * 2 ** 20;

/** The text of the files that an execution left in this folder. It may have left anything, so no link is followed. */
export function reportsIn({ directory }: Tree, folder: string): string {
  const place = join(realPath(directory), folder);
  if (realPath(place) !== place) return "";
  const texts: string[] = [];
  let left = MOST_BYTES;
  for (const name of namesIn(place)) {
    const stats = attempt(() => lstatSync(join(place, name)), undefined);
    if (!stats?.isFile() || stats.size === 0 || stats.size > left) continue;
    left -= stats.size;
    texts.push(attempt(() => readFileSync(join(place, name), "utf8"), ""));
  }
  return texts.join("\n");
}
