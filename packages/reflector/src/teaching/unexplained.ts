import type { Workspace } from "@reflexion/core";
import { dialectOf } from "@reflexion/syntax";
import type { Chain } from "./chain.ts";
import { changesCode, type Hunk, hunksBetween } from "./hunks.ts";
import { tiedHunks } from "./ties.ts";

/** The edits of existing code that are tied to no failure of the chain. They may have cured one that never showed. */
export function unexplainedIn({ steps, passing, paths }: Chain): Hunk[] {
  const [first] = steps;
  if (!first) return [];
  const source = paths.filter((path) => dialectOf(path));
  const since = (workspace: Workspace) => hunksBetween(workspace, passing, source);
  const tied = steps.flatMap(({ workspace, failures }) => {
    const hunks = since(workspace);
    return failures.flatMap((failure) => tiedHunks(hunks, failure, workspace).hunks);
  });
  const endsAlike = (one: Hunk, other: Hunk) => one.path === other.path && one.newLine === other.newLine;
  return since(first.workspace).filter(
    (hunk) => changesCode(hunk) && hunk.old.code.length > 0 && !tied.some((other) => endsAlike(hunk, other)),
  );
}
