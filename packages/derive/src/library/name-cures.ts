import type { Node } from "@reflexion/core";
import type { Rule } from "@reflexion/rewrite";
import { isInImport, isQuoted, isReexported, isSamePath, usesOf } from "@reflexion/syntax";
import { callOf, nameEndingAt, usesOfPath } from "./code.ts";
import type { Cure, Finding } from "./cure.ts";
import { dropping, importing, moving, passingReceiver, referenceTo, renamingMember, replacing } from "./rules.ts";
import { isAdvised, nameOf, type Successor, successorsOf } from "./successors.ts";
import type { Use } from "./use.ts";

/** A call that guards something passes every test by being left out. */
const SAFEGUARD = /assert|check|valid|verify|require|protect|permi|auth|secur/i;

/** For a module, a name in one, or an attribute of a value. */
export function nameCures(finding: Finding): Cure[] {
  const { use } = finding;
  const names = isInImport(use.node) && use.path ? usesOfPath(use.path, use.node.source) : [nameEndingAt(use.node)];
  const calls = names.flatMap((name) => callOf(name) ?? []);
  const moves = successorsOf(finding, calls).flatMap((successor) => cureBy(successor, use, calls) ?? []);
  const [sure, guessed] = [
    moves.filter(({ kind }) => kind === "migration"),
    moves.filter(({ kind }) => kind === "guess"),
  ];
  const cures = [...sure, ...byIdiom(finding), ...unusedImport(use), ...guessed, ...mergedModule(finding)];
  return cures.length > 0 || isAdvised(finding) || finding.answer.present ? cures : droppedCall(use, names);
}

function cureBy({ thing, passes, kind, reason }: Successor, { node, path }: Use, [call]: Node[]): Cure | undefined {
  // Without the arguments that the library names, the new name does something else.
  if (passes !== undefined) return undefined;
  const cure = (rule: Rule, worth = kind) => ({ rule, kind: worth, reason });
  if (path) {
    // What the code imports is loaded already.
    if (isSamePath(thing.path, path) && isInImport(node)) return undefined;
    const isUnloaded =
      isSamePath(thing.path, path) || (path.length === 1 && !isInImport(node) && thing.path.at(-1) === node.text);
    return cure(isUnloaded ? importing(thing, node) : moving(path, thing, node));
  }
  if (thing.place === "holder") return cure(renamingMember(node, thing.path.at(-1) ?? ""));
  return call && thing.form === "function" ? cure(passingReceiver(node, call, thing), "guess") : undefined;
}

function byIdiom({ use: { node, path }, answer: { idiom } }: Finding): Cure[] {
  if (!idiom || !path) return [];
  const { call, argument } = idiom;
  const reference = { path: call.path, via: call.module ? { module: call.module } : referenceTo(call, node).via };
  const rule = replacing(path, [reference, `(${JSON.stringify(argument)})`], node);
  return [{ rule, kind: "migration", reason: `${nameOf({ path })} is gone, and ${nameOf(call)} gives the same.` }];
}

/** An import of everything does not say what it needs. A module that is gone was often merged into its package. */
function mergedModule({ use: { node, path }, answer: { holder } }: Finding): Cure[] {
  const isOfEverything = node.source.bindings.some((each) => each.node === node && each.local === "*");
  if (!isOfEverything || !path || !holder) return [];
  const reason = `${nameOf({ path })} is gone, and may have been merged into ${nameOf(holder)}.`;
  return [{ rule: moving(path, holder, node), kind: "guess", reason }];
}

/** An import that is still used, here or through this file, is never dropped. */
function unusedImport({ node, path }: Use): Cure[] {
  const binding = node.source.bindings.find((each) => each.node === node);
  if (!binding || !path || binding.local === "*" || node.statement.siblings.length === 1) return [];
  if (usesOf(binding).length > 0 || isQuoted(binding) || isReexported(binding)) return [];
  const reason = `${nameOf({ path })} is gone, and nothing in the project uses this import of it.`;
  // A module may be imported for what loading it does, and a package's users may take the name from here.
  return [{ rule: moving([binding.local], undefined, node), kind: "guess", reason }];
}

/** A call whose result nothing uses, or a decorator. */
function droppedCall({ question }: Use, names: readonly Node[]): Cure[] {
  const wholes = names.map((name) => {
    const { parent } = callOf(name) ?? name;
    if (parent?.kind === "decorator") return parent;
    const isAlone = callOf(name) && parent === name.statement && parent.items.length === 1;
    return isAlone && parent.siblings.length > 1 ? parent : undefined;
  });
  const [[name], [whole]] = [names, wholes];
  // A value's own method is what the code is there for. What a module did for its caller may now need no doing.
  if (!name || !whole || wholes.includes(undefined) || question.kind === "attribute") return [];
  if (SAFEGUARD.test(question.name)) return [];
  const reason = `${question.name} is gone with no successor, so its call is left out. What it did is lost.`;
  return [{ rule: dropping(whole, name), kind: "guess", reason }];
}
