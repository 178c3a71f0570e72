import type { Changes, Workspace } from "@reflexion/core";
import { diffArrays } from "diff";

/** Some neighbouring lines of one file, replaced by others. Lines keep their endings. */
export interface Hunk {
  path: string;
  /** Where `removed` begins in the old file, counted from 1. */
  line: number;
  removed: string[];
  added: string[];
}

/** A file that differs by more lines than this has been rewritten, and is one hunk. */
const MOST_EDITS = 2000;
const BLANK_OR_COMMENT = /^\s*(?:$|#(?![[!])|\/\/|\/\*|\*[\s/])/;

/** The hunks between two states of these files, in order. */
export function hunksBetween(before: Workspace, after: Workspace, paths: readonly string[]): Hunk[] {
  const hunks = paths.flatMap((path) => hunksOf(path, linesOf(before, path), linesOf(after, path)));
  return hunks.flatMap(byStatement);
}

export function changesCode({ removed, added }: Hunk): boolean {
  return codeIn(removed) !== codeIn(added);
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

export function linesOf(workspace: Workspace, path: string): string[] {
  return (workspace.read(path) ?? "").split(/(?<=\n)/).filter(Boolean);
}

export function isCode(line: string): boolean {
  return !BLANK_OR_COMMENT.test(line);
}

/** The identifiers in some lines, repeats included. */
export function wordsIn(lines: readonly string[]): string[] {
  return lines.filter(isCode).flatMap((line) => line.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []);
}

/** The identifiers that `lines` has more often than `others` has. */
export function wordsGained(lines: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of wordsIn(lines)) counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const word of wordsIn(others)) counts.set(word, (counts.get(word) ?? 0) - 1);
  return [...counts].flatMap(([word, count]) => (count > 0 ? [word] : []));
}

export function wordsChanged({ removed, added }: Hunk): string[] {
  return [...wordsGained(added, removed), ...wordsGained(removed, added)];
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

function hunksOf(path: string, before: string[], after: string[]): Hunk[] {
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ path, line: 1, removed: before, added: after }];
  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  let line = 1;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      if (!open) hunks.push({ path, line, removed: [], added: [] });
      open = hunks.at(-1);
      if (open) open[added ? "added" : "removed"] = value;
    } else {
      open = undefined;
    }
    if (!added) line += value.length;
  }
  return hunks;
}

/** Two statements that are merely neighbours, each edited in place, are two edits. */
function byStatement(hunk: Hunk): Hunk[] {
  const { removed, added } = hunk;
  const pairs = removed.map((old, index) => ({ old, replacement: added[index] ?? "" }));
  const isEditedInPlace = ({ old, replacement }: { old: string; replacement: string }) =>
    isWholeStatement(old) && isWholeStatement(replacement) && openingOf(old) === openingOf(replacement);
  if (removed.length !== added.length || !pairs.every(isEditedInPlace)) return [hunk];
  return pairs.map(({ old, replacement }, index) => ({
    path: hunk.path,
    line: hunk.line + index,
    removed: [old],
    added: [replacement],
  }));
}

function isWholeStatement(line: string): boolean {
  const isBalanced = line.split(/[([{]/).length === line.split(/[)\]}]/).length;
  return isBalanced && !/[:,\\]$/.test(line.trimEnd());
}

function openingOf(line: string): string | undefined {
  return /^\s*\w*/.exec(line)?.[0];
}

function codeIn(lines: readonly string[]): string {
  return lines
    .filter(isCode)
    .map((line) => line.trimEnd())
    .join("\n");
}
