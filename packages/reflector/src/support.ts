import type { Workspace } from "@reflexion/core";
import { blocksOf, definesAny, isImport, isName } from "./blocks.ts";
import { type Hunk, linesOf, wordsChanged, wordsGained, wordsIn } from "./hunks.ts";

/** The tied hunks, and those of the others that they cannot do without. */
export function withSupport(tied: readonly Hunk[], others: readonly Hunk[], workspace: Workspace): Hunk[] {
  const chosen = new Set(tied);
  const imports = new Set(others.filter((hunk) => isInImports(hunk, workspace)));
  for (const hunk of chosen) {
    const changed = new Set(wordsChanged(hunk).filter(isName));
    const gained = new Set(wordsGained(hunk.added, hunk.removed).filter(isName));
    const coined = coinedBy(hunk, workspace);
    const supports = (other: Hunk) => {
      const isInFile = other.path === hunk.path;
      if (imports.has(other)) return isInFile && wordsChanged(other).some((word) => changed.has(word));
      const definesIt = other.removed.length === 0 && definesAny(other.added, (name) => gained.has(name));
      return definesIt || (isInFile && wordsIn(other.added).some((word) => coined.has(word)));
    };
    for (const other of others) {
      if (!chosen.has(other) && supports(other)) chosen.add(other);
    }
  }
  return [...chosen];
}

export function isInImports(hunk: Hunk, workspace: Workspace): boolean {
  if ([...hunk.removed, ...hunk.added].some(isImport)) return true;
  const groups = blocksOf(workspace, hunk.path).filter(({ lines: [header = ""] }) => isImport(header));
  return groups.some(({ first, last }) => first < hunk.line && hunk.line < last);
}

const ASSIGNED = /^\s*(?:(?:const|let|var|mut) )*(\w+) *:?=(?!=)/;

/** The variables that a hunk brings into its file. */
function coinedBy({ path, added }: Hunk, workspace: Workspace): Set<string> {
  const assigned = added.flatMap((line) => ASSIGNED.exec(line)?.[1] ?? []);
  const known = new Set(assigned.length > 0 ? wordsIn(linesOf(workspace, path)) : []);
  return new Set(assigned.filter((name) => !known.has(name)));
}
