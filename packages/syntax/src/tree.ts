// What the parser says of a text. Every workspace with that text shares it, since each answer crosses into native code.

import type { SgNode } from "@ast-grep/napi";
import type { Dialect } from "@reflexion/core";
import { parse } from "./parser.ts";

/** With its nodes, and with room to spare. */
const BYTES_PER_CHARACTER = 150;
/** The latest trees are kept up to this much text, since the same few files are asked for again and again. */
const MOST_CHARACTERS_KEPT = 400_000;

/** A node as the parser has it. Children are read on demand, since most of a file is never looked at. */
export class Shape {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  readonly isNamed: boolean;
  readonly #native: SgNode;
  #children?: Shape[];
  #fields?: Map<string, number | undefined>;

  constructor(native: SgNode) {
    const { start, end } = native.range();
    this.#native = native;
    this.kind = String(native.kind());
    this.start = start.index;
    this.end = end.index;
    this.isNamed = native.isNamed();
  }

  get children(): Shape[] {
    this.#children ??= this.#native.children().map((child) => new Shape(child));
    return this.#children;
  }

  /** Where the child with this field name starts. */
  startOf(field: string): number | undefined {
    this.#fields ??= new Map();
    if (!this.#fields.has(field)) this.#fields.set(field, this.#native.field(field)?.range().start.index);
    return this.#fields.get(field);
  }
}

export class Tree {
  readonly root: Shape;
  /** The collector cannot see a native tree's size. This is never written to, and so weighs as much without taking room. */
  readonly ballast: Buffer;
  readonly #native: SgNode;
  readonly #found = new Map<string, Shape[]>();

  constructor(text: string, grammar: string, dialect: Dialect) {
    // With only ASCII to parse, the parser's offsets are the text's own.
    const ascii = text.replaceAll(/[^\0-\x7f]/g, "x");
    this.#native = parse(grammar, dialect.mask?.(ascii) ?? ascii);
    this.ballast = Buffer.allocUnsafeSlow(text.length * BYTES_PER_CHARACTER);
    this.root = new Shape(this.#native);
  }

  /** The nodes of these kinds, in order. With `regex`, only those whose text matches it. */
  findAll(kinds: readonly string[], regex?: string): Shape[] {
    const rule = { any: kinds.map((kind) => ({ kind })), ...(regex && { regex }) };
    const key = JSON.stringify(rule);
    const found = this.#found.get(key) ?? this.#native.findAll({ rule }).map((native) => new Shape(native));
    this.#found.set(key, found);
    return found;
  }
}

/** By grammar and text. The first was used longest ago. */
const kept = new Map<string, Tree>();
let charactersKept = 0;

export function treeOf(text: string, grammar: string, dialect: Dialect): Tree {
  const key = `${grammar} ${text}`;
  const tree = kept.get(key) ?? new Tree(text, grammar, dialect);
  if (!kept.delete(key)) charactersKept += key.length;
  kept.set(key, tree);
  for (const oldest of kept.keys()) {
    if (charactersKept <= MOST_CHARACTERS_KEPT || oldest === key) break;
    kept.delete(oldest);
    charactersKept -= oldest.length;
  }
  return tree;
}
