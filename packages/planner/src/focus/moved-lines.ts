import { diffArrays } from "diff";

/** For each line of the old text, where it is in the new one. A line that was replaced is where its successor starts. */
export function movedLines(before: string, after: string): (line: number) => number {
  if (before === after) return (line) => line;
  const places: number[] = [];
  let next = 1;
  for (const { added, removed, count } of changesOf(before, after)) {
    if (!added) for (let index = 0; index < count; index++) places.push(removed ? next : next + index);
    if (!removed) next += count;
  }
  return (line) => places[line - 1] ?? line;
}

/** The first line of each stretch of the new text that differs. */
export function changedLines(before: string, after: string): number[] {
  const lines = new Set<number>();
  let next = 1;
  for (const { added, removed, count } of changesOf(before, after)) {
    if (added || removed) lines.add(next);
    if (!removed) next += count;
  }
  return [...lines];
}

/** Comparing a file that was rewritten whole would take long, and tell nothing. */
function changesOf(before: string, after: string) {
  return diffArrays(before.split("\n"), after.split("\n"), { maxEditLength: 500 }) ?? [];
}
