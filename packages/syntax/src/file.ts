import { posix } from "node:path";
import type { Binding, Codebase, Dialect, Node, SourceFile } from "@reflexion/core";
import { ParsedNode } from "./node.ts";
import { type Shape, type Tree, treeOf } from "./tree.ts";

export class ParsedFile implements SourceFile {
  readonly root: Node;
  readonly #tree: Tree;
  readonly #leavesByWord = new Map<string, Node[]>();
  #lineStarts?: number[];
  #bindings?: Binding[];

  constructor(
    readonly project: Codebase,
    readonly path: string,
    readonly text: string,
    readonly dialect: Dialect,
  ) {
    this.#tree = treeOf(text, dialect.grammars[posix.extname(path)] ?? "", dialect);
    this.root = new ParsedNode(this, undefined, this.#tree.root);
  }

  get bindings(): Binding[] {
    this.#bindings ??= this.#readBindings();
    return this.#bindings;
  }

  get syntaxErrors(): number {
    return this.#tree.findAll(["ERROR"]).length;
  }

  bindingsIn(statement: Node): Binding[] {
    const mayImport = this.dialect.imports.statements.includes(statement.kind);
    return mayImport ? this.bindings.filter(({ node }) => node.statement === statement) : [];
  }

  withText(text: string): SourceFile {
    return new ParsedFile(this.project, this.path, text, this.dialect);
  }

  findAll(kinds: Iterable<string>): Node[] {
    return this.#tree.findAll([...kinds]).flatMap((shape) => this.#nodeOf(shape) ?? []);
  }

  lineAt(offset: number): number {
    const starts = this.#starts();
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  lineStart(line: number): number {
    return this.#starts()[line - 1] ?? this.text.length;
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(this.lineAt(offset)), offset))?.[0] ?? "";
  }

  leavesIn(start: number, end: number): Node[] {
    const overlaps = (node: Node) => node.start < end && start < node.end;
    return [...this.root.walk(overlaps)].filter((node) => node.isLeaf && node !== this.root);
  }

  leavesWith(word: string): Node[] {
    const leaves = this.#leavesByWord.get(word) ?? this.#findLeaves(word);
    this.#leavesByWord.set(word, leaves);
    return leaves;
  }

  leafAt(offset: number): Node | undefined {
    let node: Node | undefined = this.root;
    while (node && !node.isLeaf) node = node.children.find(({ start, end }) => start <= offset && offset < end);
    return node;
  }

  #findLeaves(word: string): Node[] {
    const leaves = new Set<Node>();
    const isLetter = (offset: number) => /[A-Za-z_]/.test(this.text[offset] ?? "");
    for (let at = word ? this.text.indexOf(word) : -1; at >= 0; at = this.text.indexOf(word, at + word.length)) {
      const leaf = isLetter(at - 1) || isLetter(at + word.length) ? undefined : this.leafAt(at);
      if (leaf?.text === word || leaf?.kind === "text") leaves.add(leaf);
    }
    return [...leaves];
  }

  #nodeOf(shape: Shape): Node | undefined {
    let node: Node | undefined = this.root;
    while (node && (node.start !== shape.start || node.end !== shape.end || node.kind !== shape.kind)) {
      node = node.children.find((child) => child.contains(shape));
    }
    return node;
  }

  #starts(): number[] {
    this.#lineStarts ??= [0, ...[...this.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    return this.#lineStarts;
  }

  #readBindings(): Binding[] {
    const { statements, read, bind, split } = this.dialect.imports;
    return this.#tree.findAll(statements, "import|require|use").flatMap((shape) => {
      const statement = this.#nodeOf(shape);
      return (statement ? read(statement) : []).map((entry) => {
        const member = entry.member && entry.member !== "*" ? [entry.member] : [];
        return { ...entry, ...bind(entry), loads: [...split(entry.module), ...member] };
      });
    });
  }
}
