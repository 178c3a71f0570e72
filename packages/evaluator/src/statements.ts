// What statements do, in any language.

import { type Language, languageOfFile, type Node, type NodeRole } from "@reflexion/core";
import { calleeOf, coreOf, languages } from "@reflexion/languages";

const LITERAL = /^(?:text|integer|float|number|true|false|none|null|nil|undefined)$|_literal$/;

export function languageOf({ source }: Node): Language | undefined {
  return languageOfFile(languages, source.path);
}

export function roleOf(node: Node): NodeRole | undefined {
  return languageOf(node)?.roleOf(node);
}

/** The parts that a statement plays, apart from its body. */
export function rolesOf(statement: Node): NodeRole[] {
  const language = languageOf(statement);
  return statement.head().flatMap((node) => language?.roleOf(node) ?? []);
}

/** Whether anything under this node plays the part. */
export function holds(node: Node, role: NodeRole): boolean {
  const language = languageOf(node);
  for (const part of node.walk()) if (language?.roleOf(part) === role) return true;
  return false;
}

export function headLeaves(statement: Node): Node[] {
  return statement.head().filter((node) => node.isLeaf && !node.is("blocks"));
}

/** Equal for statements that differ only in layout or in their bodies. */
export function headKey(statement: Node): string {
  return headLeaves(statement)
    .map(({ text }) => text)
    .join(" ");
}

/** The statements in all of a statement's bodies, one level down. */
export function statementsUnder(statement: Node): Node[] {
  return statement.head().flatMap((node) => (node.is("blocks") ? node.items : []));
}

export function callsIn(statement: Node): Node[] {
  return statement.head().filter((node) => calleeOf(node) !== undefined);
}

export function isLiteral(node: Node): boolean {
  return node.isLeaf && LITERAL.test(node.kind);
}

export function isImport(statement: Node): boolean {
  return statement.source.bindingsIn(statement).length > 0;
}

export function conditionOf(statement: Node): Node | undefined {
  return coreOf(statement).field("condition")?.unbracketed;
}

export function isNeverEntered(statement: Node): boolean {
  return /^(?:false|0|None|null)(?: (?:and|&&) .*)?$/i.test(conditionOf(statement)?.key ?? "");
}

/** Whether it stands under a false condition, or after a `return` or its like. */
export function isUnreachable({ lineage }: Node): boolean {
  const leaves = (statement: Node) => ["jump", "exit"].includes(roleOf(coreOf(statement)) ?? "");
  const isCutOff = (node: Node) => node.parent?.is("blocks") && node.siblings.slice(0, node.index).some(leaves);
  return lineage.some((node) => isCutOff(node) || isNeverEntered(node));
}
