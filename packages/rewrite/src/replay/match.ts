import type { Node } from "@reflexion/core";
import { isSamePath, pathsOf } from "@reflexion/syntax";
import type { Holes } from "../edit/render.ts";
import type { Pattern, Splice } from "../rule.ts";

/** A splice, placed: it replaces `parent`'s children from `from` up to `to`. */
export interface Cut {
  splice: Splice;
  parent: Node;
  from: number;
  to: number;
}

export interface Match {
  /** The nodes that the whole pattern covers. */
  nodes: Node[];
  holes: Holes;
  cuts: Cut[];
}

type Partial = Omit<Match, "nodes">;
type Step = { partial: Partial; at: number };

/** Several `rest` patterns in a long list can match in very many ways. */
const MOST_WAYS = 8;

/** Each way in which the patterns match siblings from this node on. */
export function matchesAt(patterns: readonly Pattern[], node: Node): Match[] {
  const { parent, index } = node;
  if (!parent || !mayStartAt(patterns[0], node)) return [];
  const matches: Match[] = [];
  for (const { partial, at } of sequence(patterns, parent, { partial: { holes: {}, cuts: [] }, at: index })) {
    if (at > index) matches.push({ ...partial, nodes: parent.children.slice(index, at) });
    if (matches.length === MOST_WAYS) break;
  }
  return matches;
}

/** Nearly every node is turned away by this, for far less than the search below would cost. */
function mayStartAt(pattern: Pattern | undefined, node: Node): boolean {
  if (pattern?.is === "splice") return mayStartAt(pattern.of[0], node);
  if (pattern?.is === "any") return mayStartAt(pattern.like, node);
  if (pattern?.is === "symbol") return standsFor(node, pattern.path);
  if (pattern?.is === "word" || pattern?.is === "token") return node.text === pattern.text;
  if (pattern?.is !== "node") return true;
  if (kindOf(node) !== pattern.kind) return node.is("shorthands");
  const [first] = node.children;
  return !first || mayStartAt(pattern.children?.[0], first);
}

function standsFor(node: Node, symbol: readonly string[]): boolean {
  return pathsOf(node).some((path) => isSamePath(path, symbol));
}

function* sequence(patterns: readonly Pattern[], parent: Node, step: Step): Generator<Step> {
  const [first, ...others] = patterns;
  if (!first) return yield step;
  for (const next of run(first, parent, step)) yield* sequence(others, parent, next);
}

/** One pattern, which may take any number of children. */
function* run(pattern: Pattern, parent: Node, { partial, at }: Step): Generator<Step> {
  const { children } = parent;
  if (pattern.is === "splice") {
    for (const next of sequence(pattern.of, parent, { partial, at })) {
      yield { ...next, partial: withCut(next.partial, { splice: pattern, parent, from: at, to: next.at }) };
    }
  } else if (pattern.is === "rest") {
    for (let end = at; end <= children.length; end++) {
      const bound = bind(partial, pattern.hole, children.slice(at, end));
      if (bound) yield { partial: bound, at: end };
    }
  } else if (children[at]) {
    for (const next of single(pattern, children[at], partial)) yield { partial: next, at: at + 1 };
  }
}

function* single(pattern: Pattern, node: Node, partial: Partial): Generator<Partial> {
  switch (pattern.is) {
    case "word":
    case "token":
      if (node.isLeaf && node.text === pattern.text) yield partial;
      return;
    case "symbol":
      if (standsFor(node, pattern.path)) yield partial;
      return;
    case "node":
      if (kindOf(node) !== pattern.kind) return yield* spelledOut(pattern, node, partial);
      if (!pattern.children) return yield partial;
      for (const step of sequence(pattern.children, node, { partial, at: 0 })) {
        if (step.at === node.children.length) yield step.partial;
      }
      return;
    case "any": {
      // What is unpacked may be no value or many, so it fills a hole only if the teacher's did.
      const isUnpacked = node.is("spreads") && !pattern.like;
      const fits = !pattern.slot || (node.isNamed && pattern.slot === node.slot && !isUnpacked);
      const bound = fits ? bind(partial, pattern.hole, [node]) : undefined;
      if (bound) yield* pattern.like ? single(pattern.like, node, bound) : [bound];
      return;
    }
    case "respell": {
      const text = node.kind === "text" ? respelled(node.text, pattern) : node.text;
      if (text === node.text || !node.parent) return;
      const splice: Splice = { is: "splice", of: [], into: [text] };
      yield withCut(partial, { splice, parent: node.parent, from: node.index, to: node.index + 1 });
      return;
    }
    default:
      return;
  }
}

/** A keyword that is renamed whatever its value is renamed in `{ old }` too, which becomes `{ new: old }`. */
function* spelledOut({ kind, children = [] }: Extract<Pattern, { is: "node" }>, node: Node, partial: Partial) {
  const { parent, index, text, source } = node;
  const [label, ...others] = children;
  if (label?.is !== "splice" || !parent || !node.is("shorthands") || !source.dialect.kinds.keywords.has(kind)) return;
  const isRenamed = label.of.length === 1 && label.of[0]?.is === "word" && label.of[0].text === text;
  if (!isRenamed || !others.every(({ is }) => ["token", "any", "rest"].includes(is))) return;
  const splice: Splice = { is: "splice", of: [], into: [...label.into, ": ", { hole: "shorthand" }] };
  yield withCut(
    { ...partial, holes: { ...partial.holes, shorthand: [node] } },
    { splice, parent, from: index, to: index + 1 },
  );
}

/** Bytes are not text, so a string's prefix is part of its kind. */
export function kindOf(node: Node): string {
  return node.stringPrefix ? `${node.stringPrefix.toLowerCase()}-${node.kind}` : node.kind;
}

/** A string's text as words, numbers, escapes and marks. */
export function syllables(text: string): string[] {
  return text.match(/\\.|\p{L}+|\d+|./gsu) ?? [];
}

function respelled(text: string, { from, to, at }: Extract<Pattern, { is: "respell" }>): string {
  if (from === "") return at === "start" ? to + text : text + to;
  const [parts, wanted] = [syllables(text), syllables(from)];
  const standsAt = (_: string, index: number) => wanted.every((part, step) => parts[index + step] === part);
  const index = at === "end" ? parts.findLastIndex(standsAt) : parts.findIndex(standsAt);
  return index < 0 ? text : parts.toSpliced(index, wanted.length, to).join("");
}

/** A hole that is used twice must match the same code twice. */
function bind(partial: Partial, hole: string | undefined, nodes: Node[]): Partial | undefined {
  if (hole === undefined) return partial;
  const earlier = partial.holes[hole];
  if (!earlier) return { ...partial, holes: { ...partial.holes, [hole]: nodes } };
  const keyOf = (run: readonly Node[]) => run.map(({ key }) => key).join(" ");
  return keyOf(earlier) === keyOf(nodes) ? partial : undefined;
}

function withCut(partial: Partial, cut: Cut): Partial {
  return { ...partial, cuts: [...partial.cuts, cut] };
}
