import type { Workspace } from "@reflexion/core";
import { indentOf, isCode, linesOf, wordsIn } from "./hunks.ts";

/** A top-level statement or definition, told by its indentation, which serves for all five languages. */
export interface Block {
  path: string;
  /** Counted from 1. */
  first: number;
  last: number;
  lines: string[];
}

const CONTINUATION = /^(?:[)\]}{]|(?:else|elif|except|finally|catch|where)\b)/;
const ATTRIBUTE = /^(?:@|#\[)/;
const IMPORT = /^\s*(?:(?:pub(?:\(\w+\))? )?use |import\b|from \S+ import\b|extern crate )|\brequire\(/;

const KEYWORDS = new Set(
  `abstract and as assert async await break case class const continue crate def default elif else enum except export
  extends false False finally fn for from func function if impl import in interface is let match mod mut new nil None not
  null of or package pass pub raise return self Self static struct super this throw trait true True try type use var
  while with yield`.split(/\s+/),
);

export function blocksOf(workspace: Workspace, path: string): Block[] {
  const blocks: Block[] = [];
  let previous = "";
  for (const [index, line] of linesOf(workspace, path).entries()) {
    const begins = isCode(line) && indentOf(line) === 0 && !CONTINUATION.test(line) && !ATTRIBUTE.test(previous);
    const open = blocks.at(-1);
    if (begins || !open) {
      blocks.push({ path, first: index + 1, last: index + 1, lines: [line] });
    } else {
      open.lines.push(line);
      open.last = index + 1;
    }
    previous = line;
  }
  return blocks;
}

/** The names that these lines bring in, define or change: those of an import, or those that a statement opens with. */
export function subjectsOf(lines: readonly string[]): string[] {
  const header = lines.find((line) => isCode(line) && !ATTRIBUTE.test(line)) ?? "";
  // A group of declarations, or a condition around imports, is about all that is in it.
  const isGroup = /^(?:if|try)\b|^\w+ \($/.test(header.trim());
  if (isGroup || isImport(header)) return namesIn(lines);
  const withoutReceiver = header.replace(/^func \([^)]*\)/, "");
  return namesIn([withoutReceiver.split(/[(=]|: /, 1)[0] ?? ""]);
}

export function definesAny(lines: readonly string[], isWanted: (name: string) => boolean): boolean {
  return lines.some((line) => subjectsOf([line]).some(isWanted));
}

export function namesIn(lines: readonly string[]): string[] {
  return wordsIn(lines).filter(isName);
}

export function isName(word: string): boolean {
  return !KEYWORDS.has(word);
}

export function isImport(line: string): boolean {
  return IMPORT.test(line);
}
