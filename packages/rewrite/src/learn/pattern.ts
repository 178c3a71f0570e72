import type { Node } from "@reflexion/core";
import { isInImport, referenceOf } from "@reflexion/syntax";
import { kindOf, syllables } from "../replay/match.ts";
import type { Pattern, Splice } from "../rule.ts";
import type { Difference } from "./differences.ts";
import type { Example } from "./example.ts";
import { isCall, isCallee, isClinging, isConstructed, type Span } from "./frame.ts";
import { loosened, type Part } from "./loosen.ts";

/** What other code must have in common with the teacher's, beside the edit itself. */
export interface Style {
  /** As many arguments, with the same keywords; and a changed string, whole. */
  sameArguments: boolean;
  /** Code of the same kind in each hole. */
  sameShapes: boolean;
  sameCallee: boolean;
  /** The same value for a keyword that is deleted. */
  sameValues: boolean;
}

type Sketch = Example & Style;

export function patternOf(example: Example, span: Span, style: Style): Pattern[] {
  const parts = partsIn(span, { ...example, ...style });
  const [first, second] = parts;
  // A modifier alone, such as `async` or `mut`, may go wherever the grammar takes it.
  const isModifier = first?.pattern.is === "splice" && first.pattern.inline && second && parts.length === 2;
  if (isModifier) return [first.pattern, { is: "any" }];
  const isBetween = (index: number) => index > 0 && index < parts.length - 1;
  return parts.map(({ pattern, matters }, index) => (!matters && isBetween(index) ? { is: "rest" } : pattern));
}

function partsIn({ parent, from, to }: Span, sketch: Sketch): Part[] {
  const differences = sketch.differences.filter((difference) => difference.parent === parent);
  const parts: Part[] = [];
  for (let index = from; index <= to; index++) {
    for (const difference of differences.filter((each) => each.from === index)) {
      parts.push({ pattern: spliceOf(difference, sketch), matters: true, difference });
    }
    const node = parent.children[index];
    if (!node || index === to || differences.some(({ removed }) => removed.includes(node))) continue;
    const matters = isInvolved(node, sketch);
    parts.push({ node, matters, pattern: matters ? involved(node, sketch) : context(node, sketch) });
  }
  return parts;
}

function isInvolved(node: Node, { differences, holes, runs }: Sketch): boolean {
  const inside = [...differences.map(({ parent }) => parent), ...holes.keys(), ...runs.keys()];
  return inside.some(({ lineage }) => lineage.includes(node));
}

/** Code that stays, on the way to an edit or a hole. */
function involved(node: Node, sketch: Sketch): Pattern {
  if (sketch.holes.has(node)) return dropped(node, sketch);
  const parts = partsIn({ parent: node, from: 0, to: node.children.length }, sketch);
  const children =
    sketch.sameArguments && !node.is("blocks") ? parts.map(({ pattern }) => pattern) : loosened(node, parts);
  return { is: "node", kind: kindOf(node), children };
}

/** Code that stays, and only says where the edit belongs. */
function context(node: Node, sketch: Sketch): Pattern {
  const isKeptLabel = node.isLabel && (sketch.sameCallee || node.parent?.is("keywords"));
  if (!node.isNamed || isKeptLabel) return literal(node);
  if ((isCallee(node) || isConstructed(node)) && sketch.sameCallee) return shapeOf(node);
  if (sketch.sameArguments && (node.is("arguments") || node.is("keywords"))) {
    return { is: "node", kind: node.kind, children: node.children.map((child) => context(child, sketch)) };
  }
  return node.slot === "statement" && sketch.sameShapes
    ? { is: "node", kind: node.kind }
    : { is: "any", slot: node.slot };
}

function spliceOf(difference: Difference, sketch: Sketch): Pattern {
  const { parent, removed, added } = difference;
  const into = sketch.templates.get(difference) ?? [];
  const [old, next] = [removed[0], added[0]];
  const isRespelled = old?.kind === "text" && next?.kind === "text" && into.every((piece) => typeof piece === "string");
  if (isRespelled && !sketch.sameArguments) return respelling(old.text, next.text);

  const splice: Splice = { is: "splice", of: removed.map((node) => dropped(node, sketch)), into };
  if (old) return { ...splice, loose: (added.length === 1 && next?.is("operators")) || undefined };
  const side = isClinging({ differences: [difference] }) ? "left" : "right";
  if (parent.is("lists") || parent.is("blocks")) return { ...splice, side };
  const isSpaced = (offset: number | undefined) => /\s/.test(next?.source.text[offset ?? -1] ?? "");
  const before = side === "left" && isSpaced((next?.start ?? 0) - 1) ? [" "] : [];
  const after = side === "right" && isSpaced(added.at(-1)?.end) ? [" "] : [];
  return { ...splice, side, inline: true, into: [...before, ...into, ...after] };
}

/** Code that the edit takes away: it must be the same, but for its holes and the project's own names. */
function dropped(node: Node, sketch: Sketch): Pattern {
  const hole = sketch.holes.get(node);
  if (hole === undefined) return structureOf(node, sketch);
  const hasInnerHole = node.children.some((child) => isInvolved(child, sketch));
  const shape = sketch.sameShapes ? shapeOf(node) : undefined;
  return { is: "any", hole, slot: node.slot, like: hasInnerHole ? structureOf(node, sketch) : shape };
}

function structureOf(node: Node, sketch: Sketch): Pattern {
  const kind = kindOf(node);
  const run = sketch.runs.get(node);
  if (run) {
    const [first] = node.items;
    const toPattern = (child: Node): Pattern[] => (child === first ? [{ is: "rest", hole: run }] : []);
    return {
      is: "node",
      kind,
      children: node.children.flatMap((child) => (child.isNamed ? toPattern(child) : literal(child))),
    };
  }
  const hasHole = node.children.some((child) => isInvolved(child, sketch));
  const reference = hasHole ? undefined : referenceOf(node);
  if (reference) return { is: "symbol", path: reference.path };
  if (node.isVariable && !isInImport(node)) return { is: "any", slot: node.slot };
  if (node.isLeaf) return literal(node);
  const isFree = (child: Node) =>
    !sketch.sameValues && !hasHole && node.is("keywords") && child.slot === "value" && isDeleted(node, sketch);
  return {
    is: "node",
    kind,
    children: node.children.map((child) => (isFree(child) ? { is: "any" } : dropped(child, sketch))),
  };
}

/** A keyword that went with nothing in its place, so that its value did not decide what the code became. */
function isDeleted(node: Node, { differences }: Sketch): boolean {
  return (
    differences.every(({ added }) => added.length === 0) && differences.some(({ removed }) => removed.includes(node))
  );
}

/** A node's outline: what it calls or names, and nothing of the project's own. */
function shapeOf(node: Node): Pattern {
  const reference = referenceOf(node);
  if (reference) return { is: "symbol", path: reference.path };
  const outline = (child: Node): Pattern => {
    if (!child.isNamed || child.isLabel) return literal(child);
    return isCallee(child) || child.is("arguments") ? shapeOf(child) : { is: "any" };
  };
  const hasOutline = isCall(node) || node.is("members");
  return { is: "node", kind: kindOf(node), children: hasOutline ? node.children.map(outline) : undefined };
}

function literal(node: Node): Pattern {
  return node.isLeaf
    ? { is: node.isNamed ? "word" : "token", text: node.text }
    : { is: "node", kind: kindOf(node), children: node.children.map(literal) };
}

/** The part of a string that changed, such as `H` in `"6H"`. */
function respelling(before: string, after: string): Pattern {
  const [old, next] = [syllables(before), syllables(after)];
  let [start, end] = [0, 0];
  const room = Math.min(old.length, next.length);
  while (start < room && old[start] === next[start]) start++;
  while (start + end < room && old.at(-1 - end) === next.at(-1 - end)) end++;
  // An insertion in the middle needs something to hold on to.
  if (start + end === old.length && start > 0 && end > 0) start--;
  const [from, to] = [old, next].map((parts) => parts.slice(start, parts.length - end).join(""));
  return { is: "respell", from: from ?? "", to: to ?? "", at: end === 0 ? "end" : "start" };
}
