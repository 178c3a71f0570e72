import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Changes, Tree } from "@reflexion/core";
import { originalOf, patchOf } from "../patch/patch.ts";
import { copyContents } from "./copy.ts";
import { withScratch } from "./scratch.ts";
import type { Snapshot } from "./snapshot.ts";

/** Lends a fresh tree that holds the snapshot with these changes, byte for byte as write-back would make them. */
export function withTree<Result>(
  snapshot: Snapshot,
  changes: Changes,
  signal: AbortSignal,
  work: (tree: Tree) => Promise<Result>,
): Promise<Result> {
  return withEmptyTree(snapshot.origin, async (tree) => {
    await copyContents(snapshot, snapshot.directory, tree.directory, signal);
    for (const { path, after, mode } of patchOf(changes, (path) => originalOf(snapshot.directory, path))) {
      const file = join(tree.directory, path);
      rmSync(file, { force: true });
      if (after === null) continue;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, after, { mode: mode ?? undefined });
    }
    return work({ ...tree, shared: snapshot.shared });
  });
}

export function withEmptyTree<Result>(origin: string, work: (tree: Tree) => Promise<Result>): Promise<Result> {
  return withScratch((scratch) => {
    // One level down, so that code which loosens the mode of its `/` opens nothing to other users.
    const mirror = join(scratch, "r");
    const directory = join(mirror, origin);
    mkdirSync(directory, { recursive: true });
    return work({ mirror, directory, origin, shared: [] });
  });
}
