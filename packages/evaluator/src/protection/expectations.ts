// A script may be the program and its own check at once. Then only what it expects is held still.

import type { Node } from "@reflexion/core";
import { bodyOf, coreOf } from "@reflexion/languages";
import { namesDeclaredBy } from "@reflexion/syntax";
import { type Edit, without } from "../edits.ts";
import { conditionOf, headKey, headLeaves, isLiteral, roleOf, rolesOf } from "../statements.ts";

const COMPARISON = /^(?:[=!]==?|[<>]=?|in|is|not|!|or|\|\|)$/;
const NAMES_A_RESULT = /^(?:expected|want(?:ed)?|golden)(?:_|[A-Z]|s?$)|_expected$|^(?:EXPECTED|WANT)/;

/** How the edit changes what a script expects. `judges` is whether the script is there to try other code. */
export function changedExpectation({ path, added, removed }: Edit, judges = false): string | undefined {
  const expectations = (statements: Node[]) =>
    statements.flatMap((statement) => expectationOf(statement, judges) ?? []);
  const isLost = without(expectations(removed), expectations(added)).length > 0;
  return isLost ? `The change alters or removes an assertion of ${path}, which is the check.` : undefined;
}

/** Equal for statements that compare in the same way with the same value, however they get what they compare. */
function expectationOf(statement: Node, judges: boolean): string | undefined {
  const leaves = headLeaves(statement);
  if (statement.is("scopes")) return undefined;
  if (rolesOf(statement).includes("assertion") || (judges && failsOnMismatch(statement))) {
    const comparisons = leaves.filter(({ isNamed, text }) => !isNamed && COMPARISON.test(text));
    return [...comparisons, ...expectedIn(statement, comparisons.at(0))].map(({ text }) => text).join(" ");
  }
  const isConstant = leaves.filter(({ isVariable }) => isVariable).length === 1 && leaves.some(isLiteral);
  return isConstant && namesDeclaredBy(statement).some((name) => NAMES_A_RESULT.test(name))
    ? headKey(statement)
    : undefined;
}

/** The values after the comparison, or in the last argument of an assertion such as `equal(a, b)`. */
function expectedIn(statement: Node, comparison: Node | undefined): Node[] {
  const last = coreOf(statement).children.find((node) => node.is("arguments"))?.items ?? [];
  const start = comparison?.end ?? last.at(Math.min(1, last.length - 1))?.start ?? statement.end;
  const isOption = ({ lineage }: Node) => lineage.some((node) => node.is("keywords") && node.parent?.is("arguments"));
  return headLeaves(statement).filter((leaf) => isLiteral(leaf) && leaf.start >= start && !isOption(leaf));
}

/** `if got != 2.5: sys.exit(1)`, but not a test of the command line's length. */
function failsOnMismatch(statement: Node): boolean {
  const condition = conditionOf(statement)?.key ?? "";
  const compares =
    /!=|^not .*==|^! .*equal/i.test(condition) && !/\b(?:argv|[aA]rgs|err|nil|None|null)\b/.test(condition);
  return compares && bodyOf(statement).some((inner) => roleOf(coreOf(inner)) === "raise");
}
