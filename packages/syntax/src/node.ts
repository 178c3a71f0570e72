import type { Kinds, Node, Slot, SourceFile } from "@reflexion/core";
import type { Shape } from "./tree.ts";

/** The last expression of a Rust block stands in it with no statement around it. */
const EXPRESSION = /_(expression|literal)$|^identifier$/;
const NO_VALUE = /assignment$|parameters$|parameter_list$/;
const PLAIN_STRING = /^([a-z]*)("""|'''|["'`])/i;

/** What stands between a string's quotes. The parser has no node for it. */
type Text = Pick<Shape, "start" | "end"> & { kind: "text"; isNamed: true };

export class ParsedNode implements Node {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  readonly isNamed: boolean;
  #children?: Node[];
  #key?: string;
  #head?: Node[];
  #lineage?: Node[];

  constructor(
    readonly source: SourceFile,
    readonly parent: Node | undefined,
    private readonly shape: Shape | Text,
  ) {
    this.kind = shape.kind;
    this.start = shape.start;
    this.end = shape.end;
    this.isNamed = shape.isNamed;
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.source.lineAt(this.start);
  }

  get lastLine(): number {
    return this.source.lineAt(Math.max(this.start, this.end - 1));
  }

  get children(): Node[] {
    this.#children ??= this.#readChildren();
    return this.#children;
  }

  get items(): Node[] {
    return this.children.filter(({ isNamed }) => isNamed);
  }

  get siblings(): Node[] {
    return this.parent?.children ?? [this];
  }

  get index(): number {
    return this.siblings.indexOf(this);
  }

  get isLeaf(): boolean {
    return this.children.length === 0;
  }

  get key(): string {
    this.#key ??= this.isLeaf ? this.text : this.#keyOfChildren();
    return this.#key;
  }

  get unbracketed(): Node {
    const [inner] = this.kind === "parenthesized_expression" ? this.items : [];
    return inner?.unbracketed ?? this;
  }

  get lineage(): Node[] {
    this.#lineage ??= [this, ...(this.parent?.lineage ?? [])];
    return this.#lineage;
  }

  get statement(): Node {
    return this.lineage.find((node) => node.parent?.is("blocks")) ?? this;
  }

  get attributes(): Node[] {
    const previous = this.siblings[this.index - 1];
    return previous?.kind === "attribute_item" ? [previous, ...previous.attributes] : [];
  }

  get stringPrefix(): string | undefined {
    return this.children[0]?.kind === "text" ? PLAIN_STRING.exec(this.text)?.[1] : undefined;
  }

  get isLabel(): boolean {
    if (this.parent?.is("members")) return this === this.siblings.at(-1);
    return this.parent?.is("keywords") === true && this === this.siblings[0];
  }

  get isVariable(): boolean {
    return this.is("variables") && !this.isLabel;
  }

  get slot(): Slot {
    if (!this.isNamed || this.isLabel || this.kind === "text" || this.is("arguments") || this.is("blocks")) {
      return "other";
    }
    if (this.parent?.is("blocks") && !EXPRESSION.test(this.kind)) return "statement";
    if (NO_VALUE.test(this.kind)) return "other";
    return this.is("keywords") ? "keyword" : "value";
  }

  is(part: keyof Kinds): boolean {
    return this.source.dialect.kinds[part]?.has(this.kind) ?? false;
  }

  contains(other: { start: number; end: number }): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  field(name: string): Node | undefined {
    const start = "startOf" in this.shape ? this.shape.startOf(name) : undefined;
    return start === undefined ? undefined : this.children.find((child) => child.start === start);
  }

  *walk(enters: (node: Node) => boolean = () => true): Generator<Node> {
    yield this;
    for (const child of this.children) {
      if (enters(child)) yield* child.walk(enters);
    }
  }

  head(): Node[] {
    this.#head ??= [...this.walk((node) => !node.parent?.is("blocks"))];
    return this.#head;
  }

  leaves(): Node[] {
    return [...this.walk()].filter(({ isLeaf }) => isLeaf);
  }

  #keyOfChildren(): string {
    const keys = this.children.map(({ key }) => key).join(" ");
    return this.stringPrefix === undefined ? keys : `${this.stringPrefix}"${keys}"`;
  }

  #readChildren(): Node[] {
    if (!("children" in this.shape)) return [];
    const children = this.shape.children.map((child) => new ParsedNode(this.source, this, child));
    const [opening, , quote] = (this.is("strings") && PLAIN_STRING.exec(this.text)) || [];
    if (opening && quote && !children.some(({ kind }) => kind === "interpolation")) {
      const [start, end] = [this.start + opening.length, this.end - quote.length];
      return [new ParsedNode(this.source, this, { kind: "text", isNamed: true, start, end })];
    }
    const isComma = (child: Node) => child.kind === "," && this.is("lists");
    return children.filter(
      (child) =>
        !child.is("ignored") && !isComma(child) && (child.isNamed ? child.end > child.start : child.text.trim() !== ""),
    );
  }
}
