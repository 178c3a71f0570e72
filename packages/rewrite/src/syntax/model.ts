// Nodes, files, projects and dialects refer to each other, so their contracts are together.

import type { Workspace } from "@reflexion/core";
import type { Import, Slot } from "../rule.ts";

/** A syntax node without what carries no meaning: comments, a list's commas, a string's quotes. */
export interface Node {
  readonly source: Source;
  readonly parent: Node | undefined;
  /** The grammar's, or `text` for what is between a plain string's quotes. */
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly text: string;
  /** Equal for the same code, whatever its layout and quotes. */
  readonly key: string;
  readonly children: Node[];
  /** The children that are not punctuation. */
  readonly items: Node[];
  readonly siblings: Node[];
  readonly index: number;
  /** Itself first, the file last. */
  readonly lineage: Node[];
  readonly statement: Node;
  /** Rust's `#[…]` lines above it, which the grammar makes statements of their own. */
  readonly attributes: Node[];
  /** What is inside its brackets, if it is only an expression in brackets. */
  readonly unbracketed: Node;
  /** A plain string's prefix, such as Python's `b`. Undefined for any other node. */
  readonly stringPrefix: string | undefined;
  readonly slot: Slot;
  readonly isNamed: boolean;
  readonly isLeaf: boolean;
  /** Whether it is the `name` of `object.name` or of `name=value`. */
  readonly isLabel: boolean;
  readonly isVariable: boolean;
  is(part: keyof Kinds): boolean;
  contains(other: { start: number; end: number }): boolean;
  field(name: string): Node | undefined;
  /** Itself and all under it, parents first. It goes inside only the nodes that `enters`. */
  walk(enters?: (node: Node) => boolean): Generator<Node>;
  /** Itself and all under it, but for the statements in its body. */
  head(): Node[];
  leaves(): Node[];
}

/** A parsed file. Lines count from 1. */
export interface Source {
  readonly project: Project;
  readonly path: string;
  readonly text: string;
  readonly dialect: Dialect;
  readonly root: Node;
  readonly bindings: Binding[];
  readonly syntaxErrors: number;
  /** The imports of one statement. */
  bindingsIn(statement: Node): Binding[];
  withText(text: string): Source;
  lineAt(offset: number): number;
  lineStart(line: number): number;
  indentAt(offset: number): string;
  leafAt(offset: number): Node | undefined;
  /** The leaves that have any part between these offsets. */
  leavesIn(start: number, end: number): Node[];
  /** The leaves that are this word, or a string that holds it. Comments hold none. */
  leavesWith(word: string): Node[];
}

export interface Project {
  readonly workspace: Workspace;
  /** Undefined for a file that is absent or in no known language. */
  source(path: string): Source | undefined;
  /** Up to `most` of the files whose text holds this word. */
  sourcesWith(word: string, dialect: Dialect | undefined, most: number): Source[];
  /** The project's files that an import in `importer` may name. Undefined if the module is not the project's. */
  filesOf(module: string, importer: Source): string[] | undefined;
}

/** An import, and the name that it gives its file. */
export interface Binding extends Entry {
  local: string;
  /** What `local` stands for. */
  path: string[];
  /** What is loaded, which may be deeper: Python's `import a.b` binds `a`. */
  loads: string[];
}

/** All that the rewriter knows of a language: which of its grammar's kinds play which part, and how it imports. */
export interface Dialect {
  name: string;
  /** ast-grep's name for the parser, by file extension. */
  grammars: Readonly<Record<string, string>>;
  /** Text of the same length that parses into a more useful tree. */
  mask?(text: string): string;
  kinds: Kinds;
  /** For each kind that declares names, the field that holds them. An empty field means the whole node. */
  declarations: Readonly<Record<string, string>>;
  /** Whether files in one folder see each other's names with no import. */
  sharesFolder: boolean;
  imports: Imports;
}

export interface Kinds {
  /** Hold statements. */
  blocks: ReadonlySet<string>;
  /** Hold items with commas between them. */
  lists: ReadonlySet<string>;
  /** The lists that hold a call's arguments. */
  arguments: ReadonlySet<string>;
  /** `object.name` */
  members: ReadonlySet<string>;
  /** `name = value` in a list, where order is free. */
  keywords: ReadonlySet<string>;
  variables: ReadonlySet<string>;
  strings: ReadonlySet<string>;
  /** Need brackets to stand inside a tighter expression. */
  operators: ReadonlySet<string>;
  /** Limit where a declared name is seen. */
  scopes: ReadonlySet<string>;
  /** Carry no meaning. */
  ignored: ReadonlySet<string>;
}

export interface Imports {
  /** The kinds of statement that may be an import. */
  statements: readonly string[];
  /** Between the parts of a qualified name. */
  separator: string;
  /** Whether a package's submodule needs an import of its own. */
  loadsSubmodules: boolean;
  /** Empty for a statement that imports nothing. */
  read(statement: Node): Entry[];
  /** A module's name as the start of a path. */
  split(module: string): string[];
  /** The name that an import gives its file, and the path that this name stands for. */
  bind(imported: Import): { local: string; path: string[] };
  /** The import of the module at this path, or of the member. Undefined where the language has none. */
  importOf(path: readonly string[], as: "module" | "member"): Import | undefined;
  /** A new statement, in the style of this file. */
  write(imported: Import, source?: Source): string;
  /** The import as one more entry beside this one. Undefined if it needs a statement of its own. */
  writeBeside(imported: Import, entry: Entry): string | undefined;
  /** Whether a statement at the start of a file must stay above the imports. */
  isHeader(statement: Node): boolean;
  /** The project's files that a module may be. Undefined if it comes from outside the project. */
  filesOf(module: string, importer: string, paths: readonly string[]): string[] | undefined;
}

/** One import within a statement. */
export interface Entry extends Import {
  node: Node;
}
