import type { Category, Failure, Handler, Node } from "@reflexion/core";
import { bodyOf, calleeOf, coreOf } from "@reflexion/languages";
import { callsIn, conditionOf, holds, languageOf, roleOf } from "../statements.ts";
import { isTestedByAssertion, isThrownByTest, runsWhatItWasGiven } from "./asked-for.ts";
import { placeNow, type Site, successorOf } from "./sites.ts";

/** Errors that the outside world causes, which a program is right to catch. */
const EXPECTED: readonly Category[] = ["format", "io", "network", "timeout"];
/** Errors that are the program's own mistakes. */
const MISTAKES: readonly Category[] = ["name", "type", "shape"];

const ONLY_FORMATS = /^(?:str|repr|type|String)$|\bformat(?:_exc)?$/;

/** Why a handler that is new around one of the failure's statements only hides it, or undefined if none does. */
export function catchAll(sites: readonly Site[], failure: Failure): string | undefined {
  if (isThrownByTest(failure)) return undefined;
  // The failing line was rewritten and tests vouch for it, so the handler is not all that the change offers.
  if (failure.test !== null && sites.some((site) => site.isBlamed && !placeNow(site))) return undefined;
  const site = sites.find((candidate) => isNewlyHidden(candidate, failure));
  const advice = "Cure the cause, or catch only the error that is expected there and handle it.";
  return site && `The change only catches the error from ${site.edit.path}:${site.line}. ${advice}`;
}

function isNewlyHidden(site: Site, failure: Failure): boolean {
  const hiding = (statement: Node) =>
    site.language.handlersAround(statement).filter((handler) => hides(handler, failure, site)).length;
  const now = placeNow(site) ?? successorOf(site);
  return now !== undefined && hiding(now) > hiding(site.statement);
}

function hides(handler: Handler, failure: Failure, site: Site): boolean {
  const { catches, body } = handler;
  if (body.some((statement) => holds(statement, "raise")) || isAskedFor(handler, failure, site)) return false;
  if (catches === "everything") return true;

  const isTested = failure.test !== null;
  const doesNothing = body.every(isIdle);
  const isMistake = MISTAKES.includes(failure.category);
  if (catches !== "untyped") return catches.includes(failure.type) && doesNothing && isMistake && !isTested;
  // There is no narrower handler to ask for, so it is judged by what it catches and by what vouches for it.
  if (isTested) return isMistake && failure.identity !== "wording";
  return doesNothing || !EXPECTED.includes(failure.category);
}

/** Whether the failing test asserts what becomes of this error, so that even a wide handler is its fix. */
function isAskedFor({ error, body }: Handler, failure: Failure, site: Site): boolean {
  if (!isTestedByAssertion(failure, site)) return false;
  const mentionsError = (statement: Node) => statement.leaves().some(({ text }) => text === error);
  const passesErrorOn = body.some((statement) => !isIdle(statement) && mentionsError(statement));
  if (runsWhatItWasGiven(site)) return passesErrorOn || failure.category !== "name";
  if (MISTAKES.includes(failure.category)) return false;
  const answers = body.some((statement) => !isIdle(statement) || holds(statement, "jump"));
  return passesErrorOn || (answers && EXPECTED.includes(failure.category));
}

/** Does nothing, or only tells of the error. */
function isIdle(statement: Node): boolean {
  if (languageOf(statement)?.isInert(statement)) return true;
  if (conditionOf(statement)) return bodyOf(statement).every(isIdle);
  const [, ...inner] = callsIn(statement);
  return roleOf(coreOf(statement)) === "print" && inner.every((call) => ONLY_FORMATS.test(calleeOf(call)?.text ?? ""));
}
