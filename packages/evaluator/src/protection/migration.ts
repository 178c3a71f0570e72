import type { Binding, Node, SourceFile } from "@reflexion/core";
import { argumentsOf, calleeOf } from "@reflexion/languages";
import { isInImport, isSamePath, pathsOf, referenceOf, usesOf } from "@reflexion/syntax";
import type { Edit } from "../edits.ts";
import { isImportedFromOutside, lastWordOf } from "../ownership.ts";
import { bareCallOf } from "../silencing/dropped.ts";
import { isImport, isLiteral, languageOf, roleOf } from "../statements.ts";
import {
  type Gone,
  isGoneKeyword,
  isGoneName,
  isLookedUp,
  isRenamed,
  isRenamedMember,
  keepsItsPart,
} from "./renaming.ts";

export type { Gone };

/** Code spells `a.b` in many ways, and `b` is in all of them. */
export function goneWords(names: readonly string[]): ReadonlySet<string> {
  return new Set(names.flatMap((name) => [name, name.split(/[.:/]+/).at(-1) ?? name]));
}

/**
 * Whether a file's change does nothing but rename, move or drop outside names that are gone. That is the one way in
 * which a test may change: its values, operators and count stay.
 */
export function onlyMigrates({ old, now, language }: Edit, gone: ReadonlySet<string>): boolean {
  if (!old || !now || gone.size === 0 || now.syntaxErrors > old.syntaxErrors) return false;
  const [examples, examplesNow] = [old, now].map((file) => language?.examplesIn?.(file).join("\n"));
  return examples === examplesNow && importsMigrate(old, now, gone) && codeMigrates([old.root], [now.root], gone);
}

/** An import may go if it names what is gone or nothing uses it any more. What comes is from outside the project. */
function importsMigrate(old: SourceFile, now: SourceFile, gone: Gone): boolean {
  const lacks = (file: SourceFile) => (binding: Binding) =>
    !file.bindings.some(({ local, loads }) => local === binding.local && isSamePath(loads, binding.loads));
  const isOwn = ({ module, node }: Binding) => node.source.project.filesOf(module, node.source) !== undefined;
  const usesIn = (file: SourceFile, local: string) =>
    file.leavesWith(local).filter((leaf) => leaf.isVariable && !isInImport(leaf));
  const isKept = ({ local, path }: Binding) =>
    now.bindings.some((heir) => heir.local === local && isSamePath(heir.path, path));
  const isSpent = (binding: Binding) => usesOf(binding).length > 0 && usesIn(now, binding.local).length === 0;
  const mayGo = (binding: Binding) =>
    !isOwn(binding) && (binding.loads.some((part) => gone.has(part)) || isKept(binding) || isSpent(binding));
  // An import that takes the name of something else would change what the test means.
  const mayCome = (binding: Binding) =>
    !isOwn(binding) &&
    binding.local !== "*" &&
    usesIn(old, binding.local).every((use) => mayBecome(use, binding, gone));
  return old.bindings.filter(lacks(now)).every(mayGo) && now.bindings.filter(lacks(old)).every(mayCome);
}

function mayBecome(variable: Node, { path }: Binding, gone: Gone): boolean {
  const isHeir = (known: string[]) => known.some((part) => gone.has(part)) && keepsItsPart(variable, path.at(-1) ?? "");
  return pathsOf(variable).some((known) => isSamePath(known, path) || isHeir(known));
}

/** Whether the second nodes are the first, in order, apart from imports and what is gone. */
export function codeMigrates(old: readonly Node[], now: readonly Node[], gone: Gone): boolean {
  const isCode = (node: Node) => !(node.parent?.is("blocks") && isImport(node));
  const hadLabel = (keyword: Node) => old.some((node) => node.is("keywords") && labelOf(node) === labelOf(keyword));
  const isDefault = (node: Node) => node.is("keywords") && !hadLabel(node) && spellsOutADefault(node, old[0]?.parent);
  const heirs = now.filter((node) => isCode(node) && !isDefault(node));
  let next = 0;
  for (const node of old.filter(isCode)) {
    const heir = heirs[next];
    // A keyword that was there all along is nobody's new name.
    const isAnother = heir?.is("keywords") && labelOf(heir) !== labelOf(node) && hadLabel(heir);
    if (heir && !isAnother && migrates(node, heir, gone)) next++;
    else if (!isGoneKeyword(node, gone) && !isGoneCall(node, gone)) return false;
  }
  return heirs.slice(next).every(fillsABlock);
}

function labelOf(keyword: Node): string | undefined {
  return keyword.children[0]?.text;
}

function migrates(old: Node, now: Node, gone: Gone): boolean {
  if (old.text === now.text || isRenamed(old, now, gone) || isLookedUp(old, now, gone)) return true;
  if (old.kind !== now.kind || old.isLeaf || now.isLeaf || old.stringPrefix !== now.stringPrefix) return false;
  const isRelabelled = isGoneKeyword(old, gone) || isRenamedMember(old, now, gone);
  const partsOf = ({ children }: Node) => children.filter(({ isLabel }) => !(isRelabelled && isLabel));
  return codeMigrates(partsOf(old), partsOf(now), gone);
}

/** A call that is made for its effect, and is given nothing of the test's to judge. */
function isGoneCall(statement: Node, gone: Gone): boolean {
  const call = statement.parent?.is("blocks") ? bareCallOf(statement) : undefined;
  const callee = calleeOf(call);
  if (!call || !callee || !isGoneName(callee, gone)) return false;
  const variables = argumentsOf(call).flatMap((argument) => argument.leaves().filter(({ isVariable }) => isVariable));
  return variables.every(isImportedFromOutside);
}

function fillsABlock(statement: Node): boolean {
  return (
    statement.parent?.items.length === 1 && statement.isNamed && languageOf(statement)?.isInert(statement) === true
  );
}

/** The `dtype=float` that keeps the meaning of `asfarray(a)` in `asarray(a)`. It names a type, and is no value. */
function spellsOutADefault(keyword: Node, oldArguments: Node | undefined): boolean {
  const [call, value] = [keyword.parent?.parent, keyword.children.at(-1)];
  const [callee, former] = [calleeOf(call), calleeOf(oldArguments?.parent)];
  if (!call || !value || !callee || !former) return false;
  const isRenamedCall = lastWordOf(callee) !== lastWordOf(former) && roleOf(call) !== "assertion";
  return isRenamedCall && !isLiteral(value) && referenceOf(value) !== undefined;
}
