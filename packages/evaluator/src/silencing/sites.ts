import type { Failure, Language, Node } from "@reflexion/core";
import { leavesOn } from "@reflexion/syntax";
import type { Edit } from "../edits.ts";
import { callsIn, headKey, headLeaves } from "../statements.ts";

/** A statement that a failure passed through, as it was before a change to its file. */
export interface Site {
  edit: Edit;
  language: Language;
  line: number;
  statement: Node;
  isBlamed: boolean;
}

export function sitesOf({ frames }: Failure, edits: readonly Edit[]): Site[] {
  const own = frames.filter((frame) => frame.own);
  return own.flatMap(({ file, line }, depth) => {
    const edit = edits.find(({ path }) => path === file);
    const language = edit?.language;
    if (!edit?.old || !language) return [];
    const leaves = leavesOn(edit.old, line, line).filter(({ isNamed }) => isNamed);
    const statements = [...new Set(leaves.map(({ statement }) => statement))];
    return statements.map((statement) => ({ edit, language, line, statement, isBlamed: depth === own.length - 1 }));
  });
}

export function isRemoved({ edit, statement }: Site): boolean {
  const key = headKey(statement);
  return edit.removed.some((other) => headKey(other) === key);
}

/** Where the site's statement is now, even if its value goes somewhere else. */
export function placeNow(site: Site): Node | undefined {
  const { edit, statement } = site;
  if (isRemoved(site)) {
    const work = callsIn(statement)[0] ?? statement.items.at(-1);
    return edit.added.find((added) => added.head().some(({ kind, key }) => kind === work?.kind && key === work.key));
  }
  const key = headKey(statement);
  const [first] = headLeaves(statement).filter(({ isNamed }) => isNamed);
  const [then = [], now = []] = [edit.old, edit.now].map((file) => {
    const holders = new Set(file?.leavesWith(first?.text ?? "").map((leaf) => leaf.statement));
    return [...holders].filter((holder) => headKey(holder) === key);
  });
  return now[then.indexOf(statement)] ?? now.at(-1);
}

/** The new statement that shares the most words with the site's, if one shares half of them. */
export function successorOf({ edit, statement }: Site): Node | undefined {
  const wordsOf = (node: Node): string[] => headKey(node).match(/\w+/g) ?? [];
  const words = wordsOf(statement);
  const ranked = edit.added.map((node) => {
    const own = new Set(wordsOf(node));
    return { node, shared: words.filter((word) => own.has(word)).length };
  });
  const [best] = ranked.sort((a, b) => b.shared - a.shared);
  return best && best.shared >= words.length / 2 ? best.node : undefined;
}
