import { type Language, languageOfFile, type Revision } from "@reflexion/core";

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
