import type { Category, Failure, Handler, Language } from "@reflexion/core";
import { type Site, trimmedLines } from "./edits.ts";

/** Errors that the outside world causes, which a program is right to catch. */
const EXPECTED: readonly Category[] = ["format", "io", "network", "timeout"];
/** Errors that are the program's own mistakes. */
const MISTAKES: readonly Category[] = ["name", "type", "shape"];

const CALLS_IN_ARGUMENTS = /\(.*\b(?!str|repr|type|String|format)\w+\(/;

/** Why a handler that is new around one of the failure's lines only hides it, or undefined if none does. */
export function catchAll(sites: readonly Site[], failure: Failure): string | undefined {
  const blamed = sites.find(({ isBlamed }) => isBlamed);
  // The failing line was rewritten and tests vouch for it, so the handler is not all that the change offers.
  if (blamed && lineAfter(blamed) === undefined && failure.test !== null) return undefined;
  const site = sites.find((candidate) => isNewlyHidden(candidate, failure));
  const advice = "Cure the cause, or catch only the error that is expected there and handle it.";
  return site && `The change only catches the error from ${site.edit.path}:${site.index + 1}. ${advice}`;
}

function isNewlyHidden(site: Site, failure: Failure): boolean {
  const { edit, language, index } = site;
  const hiding = (text = "", line = 0) =>
    language.handlersAround(text.split("\n"), line).filter((handler) => hides(handler, failure, language)).length;
  const now = lineAfter(site) ?? successorOf(site);
  return now !== undefined && hiding(edit.after, now) > hiding(edit.before, index);
}

/** Where the site's statement is now, even if its value goes somewhere else. */
function lineAfter({ edit, index, text }: Site): number | undefined {
  const work = text.replace(/^(?:return|[\w$, .:]+ :?=) |;$/g, "");
  const holding = (source?: string) => trimmedLines(source).flatMap((line, at) => (line.includes(work) ? [at] : []));
  const now = holding(edit.after);
  return now[holding(edit.before).indexOf(index)] ?? now.at(-1);
}

/** The new line that shares the most words with the site's, if one shares half of them. */
function successorOf({ edit, text }: Site): number | undefined {
  const words = text.match(/\w+/g) ?? [];
  const shared = (line: string) => words.filter((word) => line.includes(word)).length;
  const [best] = edit.added.toSorted((a, b) => shared(b) - shared(a));
  return best && shared(best) >= words.length / 2 ? trimmedLines(edit.after).indexOf(best) : undefined;
}

function hides({ catches, body }: Handler, failure: Failure, language: Language): boolean {
  const { raises, inert, prints } = language.statements;
  const statements = body.map((line) => line.trim());
  if (statements.some((line) => raises.test(line))) return false;
  if (catches === "everything") return true;

  const isTested = failure.test !== null;
  const doesNothing = statements.every(
    (line) => inert.test(line) || (prints.test(line) && !CALLS_IN_ARGUMENTS.test(line)),
  );
  const isMistake = MISTAKES.includes(failure.category);
  if (catches !== "untyped") return catches.includes(failure.type) && doesNothing && isMistake && !isTested;
  // There is no narrower handler to ask for, so it is judged by what it catches and by what vouches for it.
  if (isTested) return isMistake && failure.identity !== "wording";
  return doesNothing || !EXPECTED.includes(failure.category);
}
