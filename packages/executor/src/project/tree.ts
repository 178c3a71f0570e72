import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Changes, Tree } from "@reflexion/core";
import { originalOf, patchOf } from "../patch/patch.ts";
import { copyFiles } from "./copy.ts";
import { withScratch } from "./scratch.ts";
import type { Snapshot } from "./snapshot.ts";

/** Lends a fresh tree that holds the snapshot with these changes, byte for byte as write-back would make them. */
export function withTree<Result>(
  snapshot: Snapshot,
  changes: Changes,
  signal: AbortSignal,
  work: (tree: Tree) => Promise<Result>,
): Promise<Result> {
  return withScratch(async (scratch) => {
    // Some tools take the project's name from its folder.
    const directory = join(scratch, basename(snapshot.origin) || "project");
    mkdirSync(directory);
    await copyFiles(snapshot.files, snapshot.directory, directory, signal);
    for (const { path, after, mode } of patchOf(changes, (path) => originalOf(snapshot.directory, path))) {
      const file = join(directory, path);
      rmSync(file, { force: true });
      if (after === null) continue;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, after, { mode: mode ?? undefined });
    }
    return work({ directory, origin: snapshot.origin, shared: snapshot.shared });
  });
}
