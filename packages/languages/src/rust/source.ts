import type { Failure, Handler, Node, NodeRole, SourceReader, Suppression } from "@reflexion/core";
import { words } from "../lines.ts";
import { type Callees, calleeOf, coreOf, isNamed, roleOfCall } from "../nodes.ts";

const CALLEES: Callees = [
  ["exit", /(?:^|\.)process\.exit$/],
  ["raise", /^(?:panic|unreachable|todo|unimplemented)!$|\bresume_unwind$/],
  ["assertion", /\b(?:debug_)?assert\w*!$/],
  ["print", /^(?:e?print(?:ln)?|dbg)!$/],
];
const JUMPS = words("return_expression continue_expression break_expression");
const LINTS: Suppression = { code: (node) => /^(?:allow|expect) \(/.test(attributeOf(node)) };

export const source = {
  mutesWarnings: (node) => /^(?:allow|expect) \(.*\b(?:deprecated|warnings)\b/.test(attributeOf(node)),
  roleOf,
  isInert,
  handlersAround,
  suppressionOf: ({ type }: Failure) => (type === "compile" || type === "ExitCode" ? LINTS : undefined),
  isEntered: (statement) => coreOf(statement).kind === "for_expression" || statement.field("name")?.text === "main",
} satisfies Partial<SourceReader>;

/** What is inside `#[…]`, with a space between its words. Empty for any other node. */
export function attributeOf({ kind, items }: Node): string {
  return (kind.endsWith("attribute_item") && items[0]?.key) || "";
}

function roleOf(node: Node): NodeRole | undefined {
  const attribute = attributeOf(node);
  if (/^(?:\w+ :: )?(?:rs)?test\b/.test(attribute)) return "test";
  if (/^(?:ignore\b|cfg \( any \( \))/.test(attribute)) return "skip";
  return JUMPS.has(node.kind) ? "jump" : roleOfCall(node, CALLEES);
}

function isInert(statement: Node): boolean {
  return /^(?:continue|return|return \( \)|\( \)|;)$/.test(coreOf(statement).key);
}

function handlersAround(statement: Node): Handler[] {
  const isCaught = [...statement.head(), ...statement.lineage].some((node) =>
    isNamed(calleeOf(node), /\bcatch_unwind$/),
  );
  return isCaught ? [{ catches: "everything", body: [] }] : [];
}
