import type { Workspace } from "@reflexion/core";
import { type Hunk, wordsChanged, wordsGained } from "./hunks.ts";
import { wordsIn } from "./passage.ts";

/** The tied hunks, and those of the others that they cannot do without. */
export function withSupport(tied: readonly Hunk[], others: readonly Hunk[], workspace: Workspace): Hunk[] {
  const chosen = new Set(tied);
  for (const hunk of chosen) {
    const changed = new Set(wordsChanged(hunk));
    const gained = new Set(wordsGained(hunk.now, hunk.old));
    const coined = coinedBy(hunk, workspace);
    const supports = (other: Hunk) => {
      const isInFile = other.path === hunk.path;
      if (isInImports(other)) return isInFile && wordsChanged(other).some((word) => changed.has(word));
      const definesIt = other.removed.length === 0 && other.now.declares.some((name) => gained.has(name));
      return definesIt || (isInFile && other.now.words.some((word) => coined.has(word)));
    };
    for (const other of others) {
      if (!chosen.has(other) && supports(other)) chosen.add(other);
    }
  }
  return [...chosen];
}

export function isInImports({ old, now }: Hunk): boolean {
  return old.hasImport || now.hasImport;
}

/** The variables that a hunk brings into its file. */
function coinedBy({ path, now }: Hunk, workspace: Workspace): Set<string> {
  const assigned = now.hasImport ? [] : now.declares;
  const known = new Set(assigned.length > 0 ? wordsIn(workspace.read(path) ?? "") : []);
  return new Set(assigned.filter((name) => !known.has(name)));
}
