// What the languages' readers of source have in common.

import type { Node, NodeRole, SourceFile } from "@reflexion/core";

/** Names of functions, and what calling one does. The first that fits decides. */
export type Callees = readonly [NodeRole, RegExp][];

/** Whether a name such as `a.b` fits the pattern, as it is written or as its import spells it out. */
export function isNamed(name: Node | undefined, pattern: RegExp): boolean {
  if (!name) return false;
  const [first = "", ...rest] = wordsOf(name);
  const imported = name.source.bindings.find(({ local }) => local === first)?.path ?? [first];
  return [[first], imported].some((start) => pattern.test([...start, ...rest].join(".")));
}

/** Without the arguments along the way, so that `expect(a).toBe` is `expect` and `toBe`. */
function wordsOf(name: Node): string[] {
  if (name.is("members")) return name.items.flatMap(wordsOf);
  const callee = calleeOf(name);
  if (callee) return wordsOf(callee);
  return [name.isLeaf ? name.text : "?"];
}

export function calleeOf(node: Node | undefined): Node | undefined {
  return node?.kind === "call" || node?.kind === "call_expression" ? node.children[0] : undefined;
}

export function argumentsOf(call: Node): Node[] {
  return call.children.find((child) => child.is("arguments"))?.items ?? [];
}

/** A call that ends the process is an `exit` only with a status of zero, or none. */
export function roleOfCall(node: Node, callees: Callees): NodeRole | undefined {
  const callee = calleeOf(node);
  const [role] = callees.find(([, pattern]) => isNamed(callee, pattern)) ?? [];
  return role === "exit" && argumentsOf(node).some(({ text }) => !/^(?:0|None)$/.test(text)) ? "raise" : role;
}

/** A statement's expression, if it is no more than one. */
export function coreOf(statement: Node): Node {
  return (statement.kind === "expression_statement" ? statement.items[0] : undefined) ?? statement;
}

/** The statements in the first body under this node. */
export function bodyOf(node: Node | undefined): Node[] {
  return node?.head().find((part) => part.is("blocks"))?.items ?? [];
}

/** The node and those around it, as far as the first of these kinds. */
export function lineageWithin(node: Node, kinds: readonly string[]): Node[] {
  const end = node.lineage.findIndex((ancestor) => ancestor !== node && kinds.includes(ancestor.kind));
  return end < 0 ? node.lineage : node.lineage.slice(0, end);
}

/** The matches that start in a comment. The tree has no node for one. */
export function matchesInComments(file: SourceFile, pattern: RegExp): string[] {
  const isInComment = (offset: number) => (file.leafAt(offset) ?? file.root) === file.root;
  const matches = [...file.text.matchAll(new RegExp(pattern.source, "g"))];
  return matches.filter(({ index }) => isInComment(index)).map(([text]) => text);
}
