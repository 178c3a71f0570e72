import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Changes, Tree } from "@reflexion/core";
import { patchOf } from "../patch/patch.ts";
import type { Snapshot } from "./snapshot.ts";
import { Trees } from "./trees.ts";

/**
 * Lends a tree that holds the snapshot with these changes, byte for byte as write-back would make them, and nothing
 * that an earlier execution did. A changed file is newer than every other, so no build tool takes it for built.
 */
export function withTree<Result>(
  snapshot: Snapshot,
  changes: Changes,
  signal: AbortSignal,
  work: (tree: Tree) => Promise<Result>,
): Promise<Result> {
  return snapshot.trees.lend(snapshot.origin, signal, (tree) => {
    for (const { path, after, mode } of patchOf(changes, snapshot.original)) {
      for (const name of after ? snapshot.namesOf(path) : [path]) {
        const file = join(tree.directory, name);
        rmSync(file, { force: true });
        if (after === null) continue;
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, after, { mode: mode ?? undefined });
      }
    }
    return work({ ...tree, shared: snapshot.shared });
  });
}

export async function withEmptyTree<Result>(origin: string, work: (tree: Tree) => Promise<Result>): Promise<Result> {
  const trees = new Trees({ folders: [], items: () => [] });
  try {
    return await trees.lend(origin, new AbortController().signal, work);
  } finally {
    trees.dispose();
  }
}
