import { existsSync, lstatSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

/** Removes whole caches, the oldest first, until the rest fit. Any of them is made again when needed. Returns the bytes. */
export function trimCaches(home: string, mostBytes: number, { dryRun }: { dryRun: boolean }): number {
  const packages = join(home, "cache", "packages");
  const folders = [...entriesIn(packages), ...entriesIn(join(home, "cache")).filter((path) => path !== packages)];
  const newestFirst = folders.map((path) => ({ path, ...measure(path) })).sort((a, b) => b.changedAt - a.changedAt);
  let kept = 0;
  let freed = 0;
  for (const { path, bytes } of newestFirst) {
    if (kept + bytes <= mostBytes) {
      kept += bytes;
      continue;
    }
    freed += bytes;
    if (!dryRun) removeWhole(path);
  }
  return freed;
}

/** A cache that is there is taken to be complete, so one must never be left half removed under its own name. */
function removeWhole(path: string): void {
  const doomed = `${path}.removed-${process.pid}`;
  renameSync(path, doomed);
  rmSync(doomed, { recursive: true, force: true });
}

function measure(path: string): { bytes: number; changedAt: number } {
  const stat = lstatSync(path);
  if (!stat.isDirectory()) return { bytes: stat.size, changedAt: stat.mtimeMs };
  return entriesIn(path)
    .map(measure)
    .reduce((all, part) => ({ bytes: all.bytes + part.bytes, changedAt: Math.max(all.changedAt, part.changedAt) }), {
      bytes: 0,
      changedAt: stat.mtimeMs,
    });
}

function entriesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}
