import type { Node } from "@reflexion/core";
import { referenceOf } from "@reflexion/syntax";
import type { Example } from "./example.ts";

/** A run of `parent`'s children, from `from` up to `to`. */
export interface Span {
  parent: Node;
  from: number;
  to: number;
}

/** How much code round an edit its pattern takes in: the call that it is in, its own node, or only a neighbour. */
export type Reach = "wide" | "narrow" | "bare";

/** The code that an example's pattern covers. */
export function spanOf(example: Example, reach: Reach): Span {
  const least = leastSpan(example);
  const { parent, from, to } = least;
  if (parent.is("blocks")) return from < to ? least : withNeighbour(least, example.suspect.statement.start);

  const [first] = parent.children.slice(from, to);
  const isOneEdit = example.differences.length === 1 && example.differences[0]?.removed.length === to - from;
  const standsAlone = isOneEdit && first && first.slot !== "other" && (to - from === 1 || parent.is("lists"));
  const isBareInsertion = reach === "bare" && isOneEdit && !first && !parent.is("lists");
  if (isBareInsertion) return withNeighbour(least, isClinging(example) ? -1 : parent.end);
  if (standsAlone && reach !== "wide") return least;
  if (standsAlone) return to - from === 1 ? spanOfNode(widened(first)) : spanOfNode(parent.parent ?? parent);
  const needsOwner = parent.is("arguments") || (parent.is("lists") && parent.slot !== "statement" && reach !== "bare");
  const node = needsOwner ? (parent.parent ?? parent) : parent;
  return spanOfNode(reach === "wide" && !isCall(node) ? widened(node) : node);
}

export function isCallee(node: Node): boolean {
  return node.index === 0 && node.parent !== undefined && isCall(node.parent);
}

/** The outside class in `new Class(…)`. */
export function isConstructed(node: Node): boolean {
  return node.parent?.field("constructor") === node && referenceOf(node)?.via !== undefined;
}

export function isCall({ children }: Node): boolean {
  return children.length === 2 && children[0]?.isNamed === true && children[1]?.is("lists") === true;
}

/** Whether inserted code belongs to what comes before it, as `: T` does and `mut` does not. */
export function isClinging({ differences: [difference] }: Pick<Example, "differences">): boolean {
  const [first, last] = [difference?.added[0], difference?.added.at(-1)];
  if (!first || !last || first.index === 0) return false;
  return last === last.siblings.at(-1) || first.siblings[first.index - 1]?.end === first.start;
}

/** The smallest run that holds every difference and every hole. */
function leastSpan({ differences, holes }: Example): Span {
  const removed = differences.flatMap((difference) => difference.removed);
  const outside = [...holes.keys()].filter((hole) => !removed.some((node) => node.contains(hole)));
  const spans = [
    ...differences.map(({ parent, from, removed: { length } }) => ({ parent, from, to: from + length })),
    ...outside.map(spanOfNode),
  ];
  return spans.reduce(joined);
}

function joined(a: Span, b: Span): Span {
  const parent = a.parent.lineage.find((node) => b.parent.lineage.includes(node)) ?? a.parent;
  const [left, right] = [a, b].map((span) => {
    const child = span.parent.lineage.find((node) => node.parent === parent);
    return child ? spanOfNode(child) : span;
  });
  return { parent, from: Math.min(left?.from ?? 0, right?.from ?? 0), to: Math.max(left?.to ?? 0, right?.to ?? 0) };
}

/** An insertion alone matches nothing, so it takes in the node on the side of this offset. */
function withNeighbour({ parent, from }: Span, toward: number): Span {
  const next = parent.children[from];
  const takesNext = from === 0 || (next !== undefined && toward >= next.start);
  return takesNext ? { parent, from, to: from + 1 } : { parent, from: from - 1, to: from };
}

/** The call that a node is the name, an argument or an option of, or the member that it is the object of. */
function widened(node: Node): Node {
  const item = node.parent?.is("keywords") ? node.parent : node;
  const { parent } = item;
  if (parent?.is("arguments")) return parent.parent ?? item;
  const isOption = node.is("keywords") && node.children[0]?.isLeaf && parent?.parent?.is("arguments");
  if (isOption) return parent?.parent?.parent ?? item;
  return parent && (isCallee(item) || (parent.is("members") && item === node && !node.is("members"))) ? parent : item;
}

function spanOfNode(node: Node): Span {
  return { parent: node.parent ?? node, from: node.index, to: node.index + 1 };
}
