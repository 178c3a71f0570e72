// Whose a name is: the project's own, or a library's.

import type { Node } from "@reflexion/core";
import { calleeOf } from "@reflexion/languages";
import { bindingsOf, declarationsIn, declarationsOf, referenceOf } from "@reflexion/syntax";

const MOST_FILES_SEARCHED = 50;

/** Whether the project has a function, class or member of this name. `near` is any node of the project. */
export function isDeclaredInProject(word: string, { source }: Node): boolean {
  const files = source.project.sourcesWith(word, source.dialect, MOST_FILES_SEARCHED);
  const isDefinition = (name: Node) => name.isLabel || name.parent?.field("name") === name;
  return files.some((file) => declarationsIn(file, word).some(isDefinition));
}

export function isImportedFromOutside(name: Node): boolean {
  return referenceOf(name)?.via !== undefined;
}

/** Whether a value is a library's, or a variable that only ever holds what a library made. */
export function comesFromOutside(value: Node): boolean {
  const root = rootOf(value);
  if (!root.isVariable) return false;
  if (bindingsOf(root).length > 0) return isImportedFromOutside(root);
  const isMadeOutside = ({ statement, end }: Node) => {
    const maker = statement.head().find((node) => node.isVariable && node.start >= end && !isTarget(node));
    return !statement.is("scopes") && maker !== undefined && isImportedFromOutside(maker);
  };
  const declarations = declarationsOf(root);
  return declarations.length > 0 && declarations.every(isMadeOutside);
}

function isTarget(variable: Node): boolean {
  return declarationsOf(variable).includes(variable);
}

/** The `a` of `a.b(c).d`. */
export function rootOf(node: Node): Node {
  const inner = node.is("members") ? node.children[0] : calleeOf(node);
  return inner ? rootOf(inner.unbracketed) : node;
}

/** The `c` of `a.b.c`. */
export function lastWordOf(name: Node): string {
  return name.leaves().at(-1)?.text ?? "";
}
