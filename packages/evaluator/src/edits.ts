import { type Failure, type Language, languageOfFile, type Revision } from "@reflexion/core";

/** What a change did to one file. Lines are compared without their indentation, and in any order. */
export interface Edit {
  path: string;
  language: Language | undefined;
  before: string | undefined;
  after: string | undefined;
  added: string[];
  removed: string[];
}

export function editsIn(change: Revision, languages: readonly Language[]): Edit[] {
  const paths = change.paths ?? new Set([...change.before.paths, ...change.after.paths]);
  return [...paths].flatMap((path) => {
    const [before, after] = [change.before.read(path), change.after.read(path)];
    if (before === after) return [];
    const [old, current] = [trimmedLines(before), trimmedLines(after)];
    const language = languageOfFile(languages, path);
    return [{ path, language, before, after, added: without(current, old), removed: without(old, current) }];
  });
}

export function trimmedLines(text = ""): string[] {
  return text.split("\n").map((line) => line.trim());
}

/** The items that are left once each of the others has been taken away once. */
export function without(items: readonly string[], others: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count <= 0;
  });
}

/** How many more of the file's lines match than did before. */
export function gained({ added, removed }: Edit, pattern: RegExp | undefined): number {
  const count = (lines: string[]) => lines.filter((line) => pattern?.test(line)).length;
  return count(added) - count(removed);
}

/** Whether the file gained a line that does something. */
export function addsWork({ added, removed, language }: Edit): boolean {
  if (!language) return true;
  const { inert, prints, exits, imports } = language.statements;
  const isIdle = (line: string) => [inert, exits, imports].some((pattern) => pattern.test(line));
  return added.some((line) => (prints.test(line) ? !isNewNotice(line, removed) : !isIdle(line)));
}

/** Whether a line prints only fixed words, which no removed line had. */
function isNewNotice(line: string, removed: readonly string[]): boolean {
  const [, , words] = /^[^(]*\((?:(["'`])([^"'`{]*)\1)?\);?$/.exec(line) ?? [];
  return words !== undefined && !removed.some((old) => old.includes(words));
}

/** A line that a failure passed through, in a file that the change touched. */
export interface Site {
  edit: Edit;
  language: Language;
  /** In the file before the change, counted from 0. */
  index: number;
  text: string;
  isBlamed: boolean;
}

export function sitesOf({ frames }: Failure, edits: readonly Edit[]): Site[] {
  return frames
    .filter((frame) => frame.own)
    .flatMap(({ file, line }, depth, own) => {
      const edit = edits.find(({ path }) => path === file);
      const text = trimmedLines(edit?.before)[line - 1];
      if (!edit?.language || !text) return [];
      return [{ edit, language: edit.language, index: line - 1, text, isBlamed: depth === own.length - 1 }];
    });
}
