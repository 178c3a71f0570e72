// Signs that a test provokes an error on purpose, and so asks for a handler.

import type { Failure, Node } from "@reflexion/core";
import { calleeOf, languages } from "@reflexion/languages";
import { declarationsOf, declarerOf, statementAt } from "@reflexion/syntax";
import { rootOf } from "../ownership.ts";
import { isTestPath } from "../protection/test-paths.ts";
import { callsIn, holds } from "../statements.ts";
import type { Site } from "./sites.ts";

/** By a callback of the test's own, or by a mock. */
export function isThrownByTest({ test, category, file, frames }: Failure): boolean {
  if (test === null || category === "logic") return false;
  const raiser = frames.at(-1);
  const isMock = raiser?.own === false && /\bmock\.py$/.test(raiser.file);
  return isMock || isTestPath(file ?? "", languages);
}

/** A test that asserts nothing passes with any handler. Where the trace does not show the test, it is taken on trust. */
export function isTestedByAssertion({ test, frames }: Failure, { statement }: Site): boolean {
  if (test === null) return false;
  const frame = frames.find(({ own, file }) => own && isTestPath(file, languages));
  const file = frame && statement.source.project.source(frame.file);
  const scope = file && statementAt(file, frame.line)?.lineage.find((node) => node.is("scopes"));
  return !scope || holds(scope, "assertion");
}

/** Whether the failure came from a plugin, listener or job that the function was given, and cannot vouch for. */
export function runsWhatItWasGiven({ statement, isBlamed }: Site): boolean {
  return callsIn(statement).some((call) => {
    const callee = calleeOf(call);
    if (!callee) return false;
    if (callee.isVariable) return isGiven(callee);
    // A method of a parameter is any ordinary call. One of each of many things is a listener's.
    const root = rootOf(callee);
    return !isBlamed && root.isVariable && isGiven(root) && !declarationsOf(root).some(isParameter);
  });
}

/** A parameter, or a variable that takes its value from one or from the function's own object. */
function isGiven(variable: Node): boolean {
  const isSource = (node: Node) => node.kind === "this" || (node.isVariable && declarationsOf(node).some(isParameter));
  return declarationsOf(variable).some(
    (name) => isParameter(name) || (!name.parent?.is("scopes") && name.statement.head().some(isSource)),
  );
}

function isParameter(name: Node): boolean {
  return declarerOf(name)?.kind.includes("parameter") === true;
}
