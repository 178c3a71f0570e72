import { type Failure, type Missing, missingIn, type Node } from "@reflexion/core";
import { argumentsOf, calleeOf, coreOf, isSlipOf, languages } from "@reflexion/languages";
import { comesFromOutside, isDeclaredInProject, isImportedFromOutside, lastWordOf } from "../ownership.ts";
import { languageOf, roleOf } from "../statements.ts";

/** Named types that say that a value is not what the code expected, and not that a library changed. */
const PLAIN_TYPES = /^(?:NoneType|String|Number|Object|Date|Decimal|\w*Path|\w*Dict|Counter)$/;
const NAMES_AN_HEIR = /\binstead\b|\b(?:renamed|moved) to\b|\bin favou?r of\b|\breplaced (?:by|with)\b/i;
const DOES_NOTHING = /\bno effect\b|\bno-?op\b|\bdoes nothing\b|\bno longer (?:needed|necessary|required)\b/i;

/** The call that a statement makes for its effect alone. An assertion is made for its verdict. */
export function bareCallOf(statement: Node): Node | undefined {
  const core = coreOf(statement);
  const call = core.kind.startsWith("await") ? core.items[0] : core;
  return call && calleeOf(call) && roleOf(call) !== "assertion" ? call : undefined;
}

/** Whether the statement only calls something that its library no longer has, and names no heir to. */
export function isDroppedCall(statement: Node, failure: Failure): boolean {
  const call = bareCallOf(statement);
  const callee = calleeOf(call);
  const missing = missingIn(failure, languages);
  if (!call || !callee || !missing || lastWordOf(callee) !== missing.name) return false;
  const { message, category } = failure;
  if (NAMES_AN_HEIR.test(message) || isMistyped(missing.name, message)) return false;
  if (category === "deprecation" && !DOES_NOTHING.test(message)) return false;
  // Such as `reload(sys)`, which touches nothing of the project's.
  if (languageOf(call)?.formerBuiltIns?.has(callee.text)) return argumentsOf(call).every(isImportedFromOutside);
  return comesFromOutside(callee) || isOfOutsideType(missing, callee);
}

/** The first letter is seldom the slip: `setdefaultencoding` is no misspelling of `getdefaultencoding`. */
function isMistyped(name: string, message: string): boolean {
  const [, meant] = /Did you mean:? ['"`]?(\w+)/i.exec(message) ?? [];
  return meant !== undefined && meant[0] === name[0] && isSlipOf(name, [meant]);
}

function isOfOutsideType({ kind, holder = "", name }: Missing, callee: Node): boolean {
  const [, type] = /^(?:\w+\.)*([A-Z]\w*)$/.exec(holder) ?? [];
  // Some runtimes give the expression in place of its type.
  if (kind !== "attribute" || !type || PLAIN_TYPES.test(type) || callee.children[0]?.text === holder) return false;
  return ![type, name].some((word) => isDeclaredInProject(word, callee));
}
