// Whether one name in a test may stand for another that is gone.

import type { Node } from "@reflexion/core";
import { argumentsOf, calleeOf } from "@reflexion/languages";
import { referenceOf } from "@reflexion/syntax";
import { comesFromOutside, isDeclaredInProject, isImportedFromOutside, lastWordOf, rootOf } from "../ownership.ts";
import { languageOf, roleOf } from "../statements.ts";

export type Gone = Pick<ReadonlySet<string>, "has">;

/** Words that change nothing of what an assertion asks, and words that ask the same as another. */
const FILLERS = /^(?:assert|fail|unless|to|be|have|been|is|matches|error|array|ok|true)$/;
const SYNONYMS: Record<string, string> = { if: "not", false: "not", items: "count", eq: "equal" };

/** An outside name, or a former built-in, with a part that is gone. */
export function isGoneName(name: Node, gone: Gone): boolean {
  const reference = referenceOf(name);
  const isOutside = reference?.via !== undefined || languageOf(name)?.formerBuiltIns?.has(name.text) === true;
  return isOutside && reference?.path.some((part) => gone.has(part)) === true;
}

export function isRenamed(old: Node, now: Node, gone: Gone): boolean {
  if (!isGoneName(old, gone) || !isOutsideName(now) || !keepsItsPart(old, lastWordOf(now))) return false;
  // Neither a print nor a skip is the heir of anything else.
  const [part, partNow] = [old, now].map((name) => roleOf(name) ?? roleOfCallTo(name));
  return partNow === undefined || partNow === part;
}

/** `library.__version__` may become `metadata.version("library")`: a call of that name, which asks after that library. */
export function isLookedUp(old: Node, now: Node, gone: Gone): boolean {
  const callee = calleeOf(now);
  if (!callee || !isGoneName(old, gone) || !isImportedFromOutside(callee)) return false;
  const [library = "", ...members] = referenceOf(old)?.path ?? [];
  const plain = (text: string) => text.toLowerCase().replace(/[-_"']/g, "");
  const asked = argumentsOf(now).map((argument) => (argument.is("strings") ? plain(argument.text) : ""));
  return members.join() === `__${lastWordOf(callee)}__` && asked.join() === plain(library);
}

/** A member of a value whose type is not known: it must not be the project's own, before or after. */
export function isRenamedMember(old: Node, now: Node, gone: Gone): boolean {
  if (!old.is("members") || isImportedFromOutside(old)) return false;
  const [word, heir] = [lastWordOf(old), lastWordOf(now)];
  if (!gone.has(word) || heir.startsWith("__") || !keepsItsPart(old, heir)) return false;
  const isOutside = roleOfCallTo(old) === "assertion" || comesFromOutside(old);
  return isOutside || ![word, heir].some((name) => isDeclaredInProject(name, now));
}

/** A keyword, option or field that is gone, where it is given to something from outside the project. */
export function isGoneKeyword(node: Node, gone: Gone): boolean {
  const { parent } = node;
  if (!node.is("keywords") || !parent || !gone.has(node.children[0]?.text ?? "")) return false;
  const isOption = !parent.is("arguments") && parent.parent?.is("arguments") === true;
  const call = isOption ? parent.parent?.parent : parent.parent;
  const taker = call?.children[0];
  // The object that an assertion is given is what it expects.
  if (!call || !taker?.isNamed || (isOption && roleOf(call) === "assertion")) return false;
  if (isImportedFromOutside(taker)) return true;
  if (!calleeOf(call)) return false;
  return taker.is("members")
    ? comesFromOutside(taker) || !isDeclaredInProject(lastWordOf(taker), taker)
    : isOutsideName(taker);
}

/** `assertEquals` may become `assertEqual`, and not `assertTrue`, `assertNotEqual` or `assertAlmostEqual`. */
export function keepsItsPart(name: Node, heir: string): boolean {
  if (roleOfCallTo(name) !== "assertion") return true;
  const word = lastWordOf(name);
  const stillAsserts = !word.startsWith("assert") || /^(?:assert|raises|warns)/.test(heir);
  return stillAsserts && demandOf(word) === demandOf(heir);
}

function demandOf(assertion: string): string {
  const words = assertion.split(/_|(?=[A-Z])/).map((word) => word.toLowerCase());
  const meant = words.filter((word) => word && !FILLERS.test(word)).map((word) => SYNONYMS[word] ?? word);
  return meant
    .map((word) => word.slice(0, 4))
    .sort()
    .join(" ");
}

function roleOfCallTo(name: Node) {
  return name.parent && calleeOf(name.parent) === name ? roleOf(name.parent) : undefined;
}

/** Imported from outside, or built in. */
function isOutsideName(name: Node): boolean {
  if (isImportedFromOutside(name)) return true;
  const root = rootOf(name);
  const isPlain = name.leaves().every((leaf) => leaf === root || leaf.isLabel || /^(?:\.|::)$/.test(leaf.text));
  if (!isPlain || !referenceOf(root)) return false;
  // An import of all that a module has may bring one of the project's names unseen.
  return !name.source.bindings.some(({ local }) => local === "*") || !isDeclaredInProject(root.text, root);
}
