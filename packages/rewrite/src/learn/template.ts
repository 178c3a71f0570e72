import type { Node } from "@reflexion/core";
import { isInImport, referenceOf } from "@reflexion/syntax";
import { dedented } from "../edit/layout.ts";
import { isTight } from "../edit/render.ts";
import type { Template } from "../rule.ts";

/** Decides what in new code stands for something else. */
export interface Binder {
  /** The hole for a node that the old code had too. */
  holeFor(node: Node): string | undefined;
  /** The hole for these siblings from the first on, if they are all the items of an old list; and how many they are. */
  runFor(siblings: Node[]): { hole: string; length: number } | undefined;
  /** Whether a variable of the project's own may be written as it is. */
  allows(variable: Node): boolean;
}

/** New code as a template. Undefined if it leans on a variable that only the teacher has. */
export function templateOf(nodes: Node[], binder: Binder): Template | undefined {
  const [first] = nodes;
  if (!first) return [];
  const slots = slotsIn(nodes, binder);
  if (!slots) return undefined;
  const { source } = first;
  const textOf = (start: number, end?: number) => dedented(source.text.slice(start, end), source.indentAt(first.start));
  const pieces: Template = [];
  let at = first.start;
  for (const { start, end, piece } of slots) {
    pieces.push(textOf(at, start), piece);
    at = end;
  }
  return [...pieces, textOf(at, nodes.at(-1)?.end)].filter((piece) => piece !== "");
}

export function isOwnVariable(node: Node): boolean {
  return node.kind === "this" || (node.isVariable && !referenceOf(node));
}

interface Slot {
  start: number;
  end: number;
  piece: Template[number];
}

function slotsIn(nodes: Node[], binder: Binder): Slot[] | undefined {
  const [first] = nodes;
  if (!first) return [];
  const run = binder.runFor(nodes);
  const end = nodes[(run?.length ?? 1) - 1]?.end ?? first.end;
  const here = run ? [{ start: first.start, end, piece: { hole: run.hole } }] : slotsOf(first, binder);
  const others = here && slotsIn(nodes.slice(run?.length ?? 1), binder);
  return others && [...here, ...others];
}

function slotsOf(node: Node, binder: Binder): Slot[] | undefined {
  const { start, end } = node;
  const hole = node.isNamed ? binder.holeFor(node) : undefined;
  if (hole) {
    const tight = (isTight(node) && !node.is("operators")) || undefined;
    return [{ start, end, piece: { hole, tight, sheds: node.parent?.is("lists") || undefined } }];
  }
  const reference = referenceOf(node);
  if (reference) return reference.via ? [{ start, end, piece: reference }] : [];
  if (node.isVariable) return isInImport(node) || binder.allows(node) ? [] : undefined;
  return slotsIn(node.children, binder);
}
