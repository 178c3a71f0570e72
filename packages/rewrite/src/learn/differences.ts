import type { Node, SourceFile } from "@reflexion/core";
import { isInImport, isSamePath, referenceOf } from "@reflexion/syntax";
import { diffArrays } from "diff";
import { overlap } from "../blame/words.ts";
import { kindOf, syllables } from "../replay/match.ts";

/** A smallest change: these children of `parent`, from this index on, gave way to those. Either may be none. */
export interface Difference {
  parent: Node;
  from: number;
  removed: Node[];
  added: Node[];
}

/** Comparing whole subtrees is kept for code of about a statement's size. */
const SMALL = 2000;
const MOST_PAIRS = 2500;
const ALIKE = 0.4;

export function differencesOf(before: SourceFile, after: SourceFile): Difference[] {
  return inChildren(before.root, after.root);
}

export function isAboutImports({ parent, removed, added }: Difference): boolean {
  return [...removed, ...added].every(isInImport) || isInImport(parent);
}

/** Where it is in the text before. */
export function rangeOf({ parent, from, removed }: Difference): { start: number; end: number } {
  const start = (removed[0] ?? parent.children[from])?.start ?? parent.end;
  return { start, end: removed.at(-1)?.end ?? start };
}

/** The statements that it changes, or that it comes between. */
export function statementsOf({ parent, from, removed }: Difference): Node[] {
  if (!parent.is("blocks")) return [parent.statement];
  const neighbours = [parent.children[from], parent.children[from - 1]];
  return removed.length > 0 ? removed : neighbours.filter((node): node is Node => node?.isNamed === true);
}

function inChildren(before: Node, after: Node): Difference[] {
  const textOf = (node: Node) => (before.is("blocks") || node.text.length > SMALL ? node.text : node.key);
  const differences: Difference[] = [];
  let gap: Difference = { parent: before, from: 0, removed: [], added: [] };
  let [left, right] = [0, 0];
  for (const { added, removed, count } of diffArrays(before.children.map(textOf), after.children.map(textOf))) {
    if (removed) gap.removed.push(...before.children.slice(left, left + count));
    if (added) gap.added.push(...after.children.slice(right, right + count));
    left += added ? 0 : count;
    right += removed ? 0 : count;
    if (added || removed) continue;
    differences.push(...inGap(gap));
    gap = { parent: before, from: left, removed: [], added: [] };
  }
  return [...differences, ...inGap(gap)];
}

/** Pairs the nodes that are versions of each other, and looks inside them. */
function inGap(gap: Difference): Difference[] {
  const { removed, added } = gap;
  if (removed.length + added.length === 0) return [];
  const pair = bestPair(gap);
  const [before, after] = pair ? [removed[pair[0]], added[pair[1]]] : [];
  if (!pair || !before || !after) return apart(gap);
  const [left, right] = pair;
  return [
    ...inGap({ ...gap, removed: removed.slice(0, left), added: added.slice(0, right) }),
    ...inPair(before, after, gap.parent),
    ...inGap({ ...gap, from: before.index + 1, removed: removed.slice(left + 1), added: added.slice(right + 1) }),
  ];
}

function bestPair({ parent, removed, added }: Difference): [number, number] | undefined {
  const isOneForOne = removed.length === added.length && (removed.length === 1 || !parent.is("blocks"));
  if (isOneForOne) return [0, 0];
  if (removed.length * added.length > MOST_PAIRS) return undefined;
  const pairs = removed.flatMap((before, left) =>
    added.map((after, right) => ({ pair: [left, right] as [number, number], score: likenessOf(before, after) })),
  );
  const [best] = pairs.filter(({ score }) => score >= ALIKE).sort((a, b) => b.score - a.score);
  return best?.pair ?? (removed.length === added.length ? [0, 0] : undefined);
}

function likenessOf(before: Node, after: Node): number {
  const areImports = [before, after].every((node) => node.slot === "statement" && isInImport(node));
  if (before.kind !== after.kind && !areImports) return 0;
  const wordsOf = ({ text }: Node) => syllables(text).filter((part) => /\w/.test(part));
  return overlap(wordsOf(before), wordsOf(after));
}

function inPair(before: Node, after: Node, parent: Node): Difference[] {
  const whole = [{ parent, from: before.index, removed: [before], added: [after] }];
  const hasSameShape = kindOf(before) === kindOf(after) && !before.isLeaf && !after.isLeaf;
  if (before.text.length > SMALL) return hasSameShape ? inChildren(before, after) : whole;
  if (before.key === after.key) return [];
  const [was, is] = [referenceOf(before), referenceOf(after)];
  if (was && is && isSamePath(was.path, is.path)) return [];
  const isNested = holds(after, before.unbracketed) || holds(before, after);
  return hasSameShape && !was && !is && !isNested ? inChildren(before, after) : whole;
}

/** Whether one is the other with something put round it. */
function holds(outer: Node, inner: Node): boolean {
  if (outer.is("blocks") || outer.is("lists") || !outer.key.includes(inner.key)) return false;
  return [...outer.walk()].some((node) => node !== outer && node.kind === inner.kind && node.key === inner.key);
}

/** Keywords come and go apart from the arguments before them, and imports apart from the code below them. */
function apart(gap: Difference): Difference[] {
  const { parent, from, removed, added } = gap;
  const isLater = (node: Node) => (parent.is("blocks") ? !isInImport(node) : node.is("keywords"));
  const cutOf = (nodes: Node[]) => (nodes.some(isLater) ? nodes.findIndex(isLater) : nodes.length);
  const [left, right] = [cutOf(removed), cutOf(added)];
  const first = { parent, from, removed: removed.slice(0, left), added: added.slice(0, right) };
  const second = { parent, from: from + left, removed: removed.slice(left), added: added.slice(right) };
  const isEmpty = (part: Difference) => part.removed.length + part.added.length === 0;
  return isEmpty(first) || isEmpty(second) ? [gap] : [...inGap(first), ...inGap(second)];
}
