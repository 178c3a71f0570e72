import type { Node, SourceFile, Workspace } from "@reflexion/core";
import { codebaseOf, declarerOf, isInImport, leavesOn } from "@reflexion/syntax";

/** Some neighbouring lines of a file, as its syntax tree has them. */
export interface Passage {
  /** The lines that are not blank or comments. */
  code: string[];
  /** Its names, and the words in its strings, repeats included. Keywords are none. */
  words: string[];
  /** The names that it declares, assigns or imports. */
  declares: string[];
  hasImport: boolean;
  /** It begins inside a top-level statement that began above it. */
  isNested: boolean;
}

/** Lines count from 1, and keep their endings. A file in no known language is all words. */
export function passageOf(workspace: Workspace, path: string, first: number, lines: readonly string[]): Passage {
  const file = lines.length > 0 ? codebaseOf(workspace).source(path) : undefined;
  if (file) return passageIn(file, first, lines);
  const code = lines.filter((line) => !/^\s*(?:$|#)/.test(line));
  return { code, words: wordsIn(code.join("")), declares: [], hasImport: false, isNested: false };
}

export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];
}

export function wordsOf(leaves: readonly Node[]): string[] {
  return leaves.filter(({ isNamed }) => isNamed).flatMap(({ text }) => wordsIn(text));
}

export function linesOf(workspace: Workspace, path: string): string[] {
  return (workspace.read(path) ?? "").split(/(?<=\n)/).filter(Boolean);
}

function passageIn(file: SourceFile, first: number, lines: readonly string[]): Passage {
  const leaves = leavesOn(file, first, first + lines.length - 1);
  const hasCode = (line: number) => leavesOn(file, line, line).length > 0;
  return {
    code: lines.filter((_, index) => hasCode(first + index)),
    words: wordsOf(leaves),
    declares: wordsOf(leaves.filter((leaf) => isInImport(leaf) || (declarerOf(leaf) && !isParameter(leaf)))),
    hasImport: leaves.some(isInImport),
    isNested: (leaves[0]?.lineage.at(-2)?.line ?? first) < first,
  };
}

function isParameter({ lineage, statement }: Node): boolean {
  return lineage.some((node) => statement.contains(node) && node.is("lists") && node.parent?.is("scopes"));
}
