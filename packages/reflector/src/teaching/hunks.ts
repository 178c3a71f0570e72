import type { Changes, Workspace } from "@reflexion/core";
import { codebaseOf, statementAt } from "@reflexion/syntax";
import { diffArrays } from "diff";
import { linesOf, type Passage, passageOf } from "./passage.ts";

/** Some neighbouring lines of one file, replaced by others. Lines keep their endings. */
interface Replacement {
  path: string;
  /** Where `removed` begins in the old file, and `added` in the new one, counted from 1. */
  line: number;
  newLine: number;
  removed: string[];
  added: string[];
}

export interface Hunk extends Replacement {
  old: Passage;
  now: Passage;
}

/** A file that differs by more lines than this has been rewritten, and is one hunk. */
const MOST_EDITS = 2000;

/** The hunks between two states of these files, in order. */
export function hunksBetween(before: Workspace, after: Workspace, paths: readonly string[]): Hunk[] {
  return paths
    .filter((path) => before.read(path) !== after.read(path))
    .flatMap((path) => replacementsIn(path, linesOf(before, path), linesOf(after, path)))
    .flatMap((replacement) => byStatement(replacement, before, after))
    .map((each) => ({
      ...each,
      old: passageOf(before, each.path, each.line, each.removed),
      now: passageOf(after, each.path, each.newLine, each.added),
    }));
}

export function changesCode({ old, now }: Hunk): boolean {
  const textOf = ({ code }: Passage) => code.map((line) => line.trimEnd()).join("\n");
  return textOf(old) !== textOf(now);
}

/** The change that these hunks alone would make. */
export function changesBy(hunks: readonly Hunk[], before: Workspace, after: Workspace): Changes {
  const paths = [...new Set(hunks.map(({ path }) => path))].sort();
  const textOf = (path: string) => {
    const lastFirst = hunks.filter((hunk) => hunk.path === path).sort((a, b) => b.line - a.line);
    const apply = (lines: string[], { line, removed, added }: Hunk) =>
      lines.slice(0, line - 1).concat(added, lines.slice(line - 1 + removed.length));
    return after.has(path) ? lastFirst.reduce(apply, linesOf(before, path)).join("") : null;
  };
  return Object.fromEntries(paths.map((path) => [path, textOf(path)]));
}

/** Whether the hunk changes one of these lines. An insertion counts if it comes just before or among them. */
export function touches({ line, removed }: Hunk, first: number, last = first): boolean {
  return line <= last && line + Math.max(removed.length, 1) > first;
}

/** The words that one passage has more often than the other has. */
export function wordsGained({ words }: Passage, other: Passage): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const word of other.words) counts.set(word, (counts.get(word) ?? 0) - 1);
  return [...counts].flatMap(([word, count]) => (count > 0 ? [word] : []));
}

export function wordsChanged({ old, now }: Hunk): string[] {
  return [...wordsGained(now, old), ...wordsGained(old, now)];
}

function replacementsIn(path: string, before: string[], after: string[]): Replacement[] {
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ path, line: 1, newLine: 1, removed: before, added: after }];

  const replacements: Replacement[] = [];
  let open: Replacement | undefined;
  let [line, newLine] = [1, 1];
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      if (!open) replacements.push({ path, line, newLine, removed: [], added: [] });
      open = replacements.at(-1);
      if (open) open[added ? "added" : "removed"] = value;
    } else {
      open = undefined;
    }
    if (!added) line += value.length;
    if (!removed) newLine += value.length;
  }
  return replacements;
}

/** Two statements that are merely neighbours, each edited in place, are two edits. */
function byStatement(whole: Replacement, before: Workspace, after: Workspace): Replacement[] {
  const { path, line, newLine, removed, added } = whole;
  if (removed.length < 2 || removed.length !== added.length) return [whole];
  const isEditedInPlace = (index: number) => {
    const opening = openingAt(before, path, line + index);
    return opening !== undefined && opening === openingAt(after, path, newLine + index);
  };
  if (![...removed.keys()].every(isEditedInPlace)) return [whole];
  return removed.map((old, index) => {
    return { path, line: line + index, newLine: newLine + index, removed: [old], added: added.slice(index, index + 1) };
  });
}

/** How a line begins, if it is a whole statement, or a line of a file that has no statements. */
function openingAt(workspace: Workspace, path: string, line: number): string | undefined {
  const file = codebaseOf(workspace).source(path);
  if (!file) return "";
  const statement = statementAt(file, line);
  const isWhole = statement?.line === line && statement.lastLine === line;
  return isWhole ? `${file.indentAt(statement.start)}${statement.leaves()[0]?.text}` : undefined;
}
