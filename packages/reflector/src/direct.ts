import type { Failure, Workspace } from "@reflexion/core";
import { definesAny, isName } from "./blocks.ts";
import { type Hunk, indentOf, isCode, linesOf, touches, wordsChanged, wordsGained, wordsIn } from "./hunks.ts";

/** The hunks at the place that a failure blames, or on the names that it gives. */
export function directHunks(hunks: readonly Hunk[], failure: Failure, workspace: Workspace): Hunk[] {
  const lines = failure.file ? linesOf(workspace, failure.file) : [];
  const line = failure.line ?? 0;
  const telling = tellingWords(failure, lines[line - 1] ?? "");
  const isTelling = (word: string) => telling.has(word);
  const traced = new Set(failure.frames.map(({ file }) => file));

  const inFile = hunks.filter(({ path }) => path === failure.file);
  const naming = hunks.filter((hunk) => wordsChanged(hunk).some(isTelling));
  const near = [
    ...blamedHunks(inFile, lines, line),
    ...inFile.filter((hunk) => isSuggested(hunk, failure)),
    ...naming.filter(({ path }) => traced.has(path)),
  ];
  if (near.length === 0) return naming.filter(({ added }) => definesAny(added, isTelling));

  // Elsewhere a word such as `append` may be a coincidence. The same edit, made again, is not.
  const edits = new Set(near.map(editOf));
  const isRepeat = (hunk: Hunk) => edits.has(editOf(hunk)) && wordsIn([...hunk.removed, ...hunk.added]).some(isTelling);
  return hunks.filter((hunk) => near.includes(hunk) || isRepeat(hunk));
}

/** Those that change the line or, if none does, what is indented under it: a call's arguments, a loop's body. */
function blamedHunks(hunks: readonly Hunk[], lines: readonly string[], line: number): Hunk[] {
  const replacing = hunks.filter((hunk) => hunk.removed.length > 0 && touches(hunk, line));
  if (replacing.length > 0) return replacing;
  const depth = indentOf(lines[line - 1] ?? "");
  const length = lines.slice(line).findIndex((next) => isCode(next) && indentOf(next) <= depth);
  return hunks.filter((hunk) => touches(hunk, line, length < 0 ? lines.length : line + length));
}

/** The names that the message quotes, and those that it shares with the blamed line. */
function tellingWords({ message }: Failure, blamedLine: string): Set<string> {
  const sentence = message.split("\n", 1)[0] ?? "";
  const quoted = [...sentence.matchAll(/(['"`])([\w$.:]+)\1/g)].map(([, , name = ""]) => name);
  const shared = wordsIn([sentence]).filter((word) => wordsIn([blamedLine]).includes(word));
  return new Set([...wordsIn(quoted), ...shared].filter(isName));
}

/** Whether it adds what a compiler's help proposed. */
function isSuggested({ removed, added }: Hunk, { output }: Failure): boolean {
  const code = added.filter((line) => wordsIn([line]).length > 1);
  return removed.length === 0 && code.length > 0 && code.every((line) => output.includes(line.trim()));
}

function editOf({ removed, added }: Hunk): string {
  return JSON.stringify([wordsGained(removed, added).sort(), wordsGained(added, removed).sort()]);
}
