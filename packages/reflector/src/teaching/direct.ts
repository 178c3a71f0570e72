import { type Failure, quotedIn, type Workspace } from "@reflexion/core";
import { codebaseOf, statementAt } from "@reflexion/syntax";
import { type Hunk, touches, wordsChanged, wordsGained } from "./hunks.ts";
import { linesOf, passageOf, wordsIn } from "./passage.ts";

/** The hunks at the place that a failure blames, or on the names that it gives. */
export function directHunks(hunks: readonly Hunk[], failure: Failure, workspace: Workspace): Hunk[] {
  const telling = tellingWords(failure, workspace);
  const isTelling = (word: string) => telling.has(word);
  const traced = new Set(failure.frames.map(({ file }) => file));

  const inFile = hunks.filter(({ path }) => path === failure.file);
  const naming = hunks.filter((hunk) => wordsChanged(hunk).some(isTelling));
  const near = new Set([
    ...blamedHunks(inFile, failure, workspace),
    ...inFile.filter((hunk) => isSuggested(hunk, failure)),
    ...naming.filter(({ path }) => traced.has(path)),
  ]);
  if (near.size === 0) return naming.filter(({ now }) => now.declares.some(isTelling));

  // Elsewhere a word such as `append` may be a coincidence. The same edit, made again, is not.
  const edits = new Set([...near].map(editOf));
  const isRepeat = (hunk: Hunk) => edits.has(editOf(hunk)) && [...hunk.old.words, ...hunk.now.words].some(isTelling);
  return hunks.filter((hunk) => near.has(hunk) || isRepeat(hunk));
}

/** Those that change the line or, if none does, the rest of its statement: a call's arguments, a loop's body. */
function blamedHunks(hunks: readonly Hunk[], { file, line }: Failure, workspace: Workspace): Hunk[] {
  if (!file || !line) return [];
  const replacing = hunks.filter((hunk) => hunk.removed.length > 0 && touches(hunk, line));
  if (replacing.length > 0) return replacing;
  const source = codebaseOf(workspace).source(file);
  const last = (source && statementAt(source, line)?.lastLine) ?? line;
  return hunks.filter((hunk) => touches(hunk, line, last));
}

/** The names that the message quotes, and those that it shares with the blamed line. */
function tellingWords({ message, file, line }: Failure, workspace: Workspace): Set<string> {
  const quoted = quotedIn(message).filter((text) => /^[\w$.:]+$/.test(text));
  const blamed =
    file && line ? passageOf(workspace, file, line, linesOf(workspace, file).slice(line - 1, line)).words : [];
  const shared = wordsIn(message.split("\n", 1)[0] ?? "").filter((word) => blamed.includes(word));
  return new Set([...quoted.flatMap(wordsIn), ...shared]);
}

/** Whether it adds what a compiler's help proposed. */
function isSuggested({ removed, added }: Hunk, { output }: Failure): boolean {
  const code = added.filter((line) => wordsIn(line).length > 1);
  return removed.length === 0 && code.length > 0 && code.every((line) => output.includes(line.trim()));
}

function editOf({ old, now }: Hunk): string {
  return JSON.stringify([wordsGained(old, now).sort(), wordsGained(now, old).sort()]);
}
