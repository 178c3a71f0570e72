import type { Category, Failure, Frame, Handler, Language, Revision } from "@reflexion/core";
import { type Edit, editsIn, gained, trimmedLines } from "./edits.ts";
import { isTestPath } from "./test-paths.ts";

/** A line that the failure passed through, in a file that the change touched. */
interface Site {
  edit: Edit;
  language: Language;
  index: number;
  text: string;
  isBlamed: boolean;
}

/** Errors that the outside world causes, which a program is right to catch. The rest are its own mistakes. */
const EXPECTED: readonly Category[] = ["format", "io", "network", "timeout"];
const NEVER_EXPECTED: readonly Category[] = ["name", "type", "shape"];

/** How this change hides the failure instead of curing it, or undefined if it may be an honest fix. */
export function silencedError(failure: Failure, change: Revision, languages: readonly Language[]): string | undefined {
  return silencedBy(editsIn(change, languages), failure, languages);
}

export function silencedBy(
  edits: readonly Edit[],
  failure: Failure,
  languages: readonly Language[],
): string | undefined {
  const own = failure.frames.filter((frame) => frame.own);
  const sites = own.flatMap((frame) => siteOf(frame, frame === own.at(-1), edits) ?? []);
  const isThrownByTest = failure.category !== "logic" && isTestPath(failure.file ?? "", languages);
  return (
    suppression(edits, failure) ??
    changedAssertion(sites, failure) ??
    (isThrownByTest ? undefined : catchAll(sites, failure)) ??
    (edits.some(addsWork) ? undefined : deletion(sites, failure))
  );
}

function siteOf({ file, line }: Frame, isBlamed: boolean, edits: readonly Edit[]): Site | undefined {
  const edit = edits.find(({ path }) => path === file);
  const text = trimmedLines(edit?.before)[line - 1];
  return edit?.language && text ? { edit, language: edit.language, index: line - 1, text, isBlamed } : undefined;
}

function suppression(edits: readonly Edit[], failure: Failure): string | undefined {
  for (const edit of edits) {
    const pattern = edit.language?.suppressionOf(failure);
    const [marker] = (gained(edit, pattern) > 0 && pattern?.exec(edit.added.join("\n"))) || [];
    if (marker) return `The change adds "${marker}" to ${edit.path}, which hides the error and leaves its cause.`;
  }
  return undefined;
}

/** With no runner, the assertions of the script that was run are the check, whatever the file is called. */
function changedAssertion(sites: readonly Site[], failure: Failure): string | undefined {
  const script = failure.test === null && failure.frames.find((frame) => frame.own)?.file;
  const isWeakened = ({ edit, language, text, isBlamed }: Site) => {
    const { asserts } = language.statements;
    const isRewritten = isBlamed && failure.category === "logic" && asserts.test(text) && edit.removed.includes(text);
    return edit.path === script && (isRewritten || gained(edit, asserts) < 0);
  };
  return sites.some(isWeakened)
    ? `The change alters or removes an assertion of ${script}, which is the check.`
    : undefined;
}

function catchAll(sites: readonly Site[], failure: Failure): string | undefined {
  const blamed = sites.find(({ isBlamed }) => isBlamed);
  // If the failing line was itself rewritten, the handler is not all that the change offers.
  if (blamed && lineAfter(blamed) < 0) return undefined;
  const site = sites.find((candidate) => {
    const { edit, language, index } = candidate;
    const hiding = (text = "", line = -1) =>
      line < 0
        ? 0
        : language.handlersAround(text.split("\n"), line).filter((handler) => hides(handler, failure, language)).length;
    return hiding(edit.after, lineAfter(candidate)) > hiding(edit.before, index);
  });
  const advice = "Cure the cause, or catch only the error that is expected there and handle it.";
  return site && `The change only catches the error from ${site.edit.path}:${site.index + 1}. ${advice}`;
}

/** Where the site's statement is now, even if its value goes somewhere else. -1 if it is gone. */
function lineAfter({ edit, index, text }: Site): number {
  const work = text.replace(/^(?:return|[\w$, .:]+ :?=) |;$/g, "");
  const holding = (source?: string) => trimmedLines(source).flatMap((line, at) => (line.includes(work) ? [at] : []));
  const now = holding(edit.after);
  return now[holding(edit.before).indexOf(index)] ?? now.at(-1) ?? -1;
}

function hides({ catches, body }: Handler, failure: Failure, language: Language): boolean {
  const statements = body.map((line) => line.trim());
  if (statements.some((line) => language.statements.raises.test(line))) return false;
  if (catches === "everything") return true;
  const isTested = failure.test !== null;
  const doesNothing = statements.every((line) => language.statements.inert.test(line));
  const isMistake = NEVER_EXPECTED.includes(failure.category);
  if (catches !== "untyped") return catches.includes(failure.type) && doesNothing && isMistake && !isTested;
  // There is no narrower handler to ask for, so it is judged by what it catches and what vouches for it.
  if (isTested) return isMistake && (failure.category === "name" || doesNothing || failure.identity === "symptom");
  return doesNothing || !EXPECTED.includes(failure.category);
}

/** Whether the file gained a line that does something. */
export function addsWork({ added, language }: Edit): boolean {
  if (!language) return true;
  const { inert, exits, imports } = language.statements;
  return added.some((line) => !inert.test(line) && !exits.test(line) && !imports.test(line));
}

function deletion(sites: readonly Site[], failure: Failure): string | undefined {
  // A line that cannot be parsed, or that a compiler calls unused, may be best deleted.
  if (failure.category === "syntax" || /\b(?:not used|unused|never read)\b/.test(failure.message)) return undefined;
  const site = sites.find(({ edit, language, text }) => {
    const { inert, imports, raises } = language.statements;
    const isNeedless = inert.test(text) || imports.test(text) || (failure.test !== null && raises.test(text));
    const isGone = !trimmedLines(edit.after).includes(text) || edit.added.some((line) => /^if\W+false\b/i.test(line));
    return isGone && !isNeedless && (/\w!?\(/.test(text) || failure.test === null);
  });
  return site && `The change only removes the failing line, ${site.edit.path}:${site.index + 1}. Make that line work.`;
}
