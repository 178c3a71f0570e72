// The private files of runs, in the home: runs/ID/ has the exact bytes, and applied/ID.json says that they stand.

import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { ProcessMark } from "@reflexion/core";
import { runStore } from "../patch/run-store.ts";
import { isRunning } from "../process/liveness.ts";

/** `process` is null once the run has ended. */
interface StoredRun {
  id: string;
  process: ProcessMark | null;
}

/** The runs whose files must stay: those running or being written back, and those that `undo` could still take back. */
export function neededRuns(home: string, runs: readonly StoredRun[]): Set<string> {
  const running = runs.filter(isLive).map(({ id }) => id);
  return new Set([...running, ...idsIn(home, "pending"), ...undoable(home)]);
}

export function isLive({ process }: StoredRun): boolean {
  return process !== null && isRunning(process);
}

/** A write-back can be undone if its files are as it left them, or would be once the later ones were undone. */
function undoable(home: string): string[] {
  const writtenAt = (id: string) =>
    statSync(join(home, "applied", `${id}.json`), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const latestFirst = idsIn(home, "applied")
    .map((id) => ({ id, at: writtenAt(id) }))
    .sort((a, b) => b.at - a.at);
  const unwound = new Map<string, Buffer | null>();
  const bytesOf = (path: string) => (unwound.has(path) ? unwound.get(path) : bytesOnDisk(path));

  return latestFirst.flatMap(({ id }) => {
    const delivery = runStore(home, id).delivery();
    if (!delivery || !existsSync(delivery.directory)) return [];
    const changes = delivery.patch.map((change) => ({ ...change, path: join(delivery.directory, change.path) }));
    const stands = changes.every(({ path, after }) => (after ? bytesOf(path)?.equals(after) : !bytesOf(path)));
    if (!stands) return [];
    for (const { path, before } of changes) unwound.set(path, before);
    return [id];
  });
}

/** The ids that have an entry in one of the home's folders. */
export function idsIn(home: string, folder: "runs" | "applied" | "pending"): string[] {
  const names = existsSync(join(home, folder)) ? readdirSync(join(home, folder)) : [];
  return names.flatMap((name) => /^([\da-f]+)(?:\.json)?$/.exec(name)?.[1] ?? []);
}

export function bytesOfFiles(home: string, runId: string): number {
  const folder = join(home, "runs", runId);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.reduce((sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0), 0);
}

export function removeFiles(home: string, runId: string): void {
  // The mark goes first, so that a kill here leaves no undo that lacks its bytes.
  rmSync(join(home, "applied", `${runId}.json`), { force: true });
  rmSync(join(home, "runs", runId), { recursive: true, force: true });
}

function bytesOnDisk(path: string): Buffer | null {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path) : null;
}
