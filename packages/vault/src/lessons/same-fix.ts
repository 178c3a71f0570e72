import type { LessonDraft } from "@reflexion/core";

type Fix = Pick<LessonDraft, "diff" | "rewrite">;

/** Whether two cures of one failure are the same cure, whatever code they were made in. */
export function isSameFix(one: Fix, other: Fix): boolean {
  if (one.rewrite && other.rewrite) {
    return one.rewrite.before === other.rewrite.before && one.rewrite.after === other.rewrite.after;
  }
  const edit = editOf(one.diff);
  return edit !== "" && edit === editOf(other.diff);
}

/** The words and signs that a diff takes out and puts in. For one that only moves them about, its changed lines. */
function editOf(diff: string): string {
  const changed = diff.split("\n").filter((line) => /^[+-]/.test(line) && !/^(?:\+\+\+|---) /.test(line));
  const balance = new Map<string, number>();
  for (const line of changed) {
    for (const token of line.slice(1).match(/[\p{L}\p{N}_]+|\S/gu) ?? []) {
      balance.set(token, (balance.get(token) ?? 0) + (line.startsWith("+") ? 1 : -1));
    }
  }
  const tokens = [...balance].flatMap(([token, count]) => (count === 0 ? [] : `${count > 0 ? "+" : "-"}${token}`));
  return (tokens.length > 0 ? tokens.sort() : changed).join("\n");
}
