// Nodes, files, projects and dialects refer to each other, so their contracts are together.

import type { Workspace } from "./workspace.ts";

/** `import module as alias`, or `from module import member as alias`, in any language. */
export interface Import {
  module: string;
  member?: string;
  alias?: string;
}

/** A name from outside the project, however a file spells it. `via` is how it was imported; a built-in has none. */
export interface Reference {
  path: string[];
  via?: Import;
}

/** The part that a node plays in its parent. */
export type Slot = "statement" | "keyword" | "value" | "other";

/** A syntax node without what carries no meaning: comments, a list's commas, a string's quotes. */
export interface Node {
  readonly source: SourceFile;
  readonly parent: Node | undefined;
  /** The grammar's, or `text` for what is between a plain string's quotes. */
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly lastLine: number;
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
export interface SourceFile {
  readonly project: Codebase;
  readonly path: string;
  readonly text: string;
  readonly dialect: Dialect;
  readonly root: Node;
  readonly bindings: Binding[];
  readonly syntaxErrors: number;
  /** The imports of one statement. */
  bindingsIn(statement: Node): Binding[];
  withText(text: string): SourceFile;
  /** Every node of these kinds, outer ones first. */
  findAll(kinds: Iterable<string>): Node[];
  lineAt(offset: number): number;
  lineStart(line: number): number;
  indentAt(offset: number): string;
  leafAt(offset: number): Node | undefined;
  /** The leaves that have any part between these offsets. */
  leavesIn(start: number, end: number): Node[];
  /** The leaves that are this word, or a string that holds it. Comments hold none. */
  leavesWith(word: string): Node[];
}

export interface Codebase {
  readonly workspace: Workspace;
  /** Undefined for a file that is absent or in no known language. */
  source(path: string): SourceFile | undefined;
  textOf(path: string): string | undefined;
  /** All the files whose text holds this word. None is parsed. */
  pathsWith(word: string, dialect: Dialect): readonly string[];
  /** Up to `most` of the files whose text holds this word. */
  sourcesWith(word: string, dialect: Dialect | undefined, most: number): SourceFile[];
  /** The project's files that an import in `importer` may name. Undefined if the module is not the project's. */
  filesOf(module: string, importer: SourceFile): string[] | undefined;
}

/** An import, and the name that it gives its file. */
export interface Binding extends ImportEntry {
  local: string;
  /** What `local` stands for. */
  path: string[];
  /** What is loaded, which may be deeper: Python's `import a.b` binds `a`. */
  loads: string[];
}

/** How to read and write a language: which of its grammar's kinds play which part, and how it imports. */
export interface Dialect {
  name: string;
  /** ast-grep's name for the parser, by file extension. */
  grammars: Readonly<Record<string, string>>;
  /** The package that holds the parser, where ast-grep has none built in. */
  grammarPackage?: string;
  /** Text of the same length that parses into a more useful tree. */
  mask?(text: string): string;
  kinds: Kinds;
  /** For each kind that declares names, the field that holds them. An empty field means the whole node. */
  declarations: Readonly<Record<string, string>>;
  /** Whether files in one folder see each other's names with no import. */
  sharesFolder: boolean;
  /** Whether code under this node may be there for another version of a library, or may be meant to fail. */
  isGuard?(node: Node): boolean;
  /** Whether this variable is only being deleted, as a module deletes its imports to keep them to itself. */
  isDeleted?(variable: Node): boolean;
  /** Whether this string is code that uses the name, as a quoted annotation is. */
  quotesName?(text: string, name: string): boolean;
  /** Whether this file needs the name where its tree shows no use, as a type in a comment does. */
  needsUnseen?(text: string, name: string): boolean;
  /** Whether the name means something with no import. */
  isBuiltIn?(name: string): boolean;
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
  /** The scopes whose names the functions inside them do not see. */
  classes?: ReadonlySet<string>;
  /** Expressions whose variables are their own. */
  comprehensions?: ReadonlySet<string>;
  /** Use a variable and give its name to something else, as `{ name }` does. */
  shorthands?: ReadonlySet<string>;
  /** Stand for any number of items, as `*rest` does. */
  spreads?: ReadonlySet<string>;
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
  /** The member that an import of a whole module gets, where that need not be the module itself. */
  defaultMember?: string;
  /** Empty for a statement that imports nothing. */
  read(statement: Node): ImportEntry[];
  /** A module's name as the start of a path. */
  split(module: string): string[];
  /** The name that an import gives its file, and the path that this name stands for. */
  bind(imported: Import): { local: string; path: string[] };
  /** The import of the module at this path, or of the member. Undefined where the language has none. */
  importOf(path: readonly string[], as: "module" | "member"): Import | undefined;
  /** A new statement, in the style of this file. */
  write(imported: Import, source?: SourceFile): string;
  /** The import as one more entry beside this one. Undefined if it needs a statement of its own. */
  writeBeside(imported: Import, entry: ImportEntry): string | undefined;
  /** The import as a `clause`, to stand in place of this one. */
  writeClause?(imported: Import, clause: Node): string;
  /** Whether this import binds its name only once it is reached, and not for the whole file. */
  runsInOrder?(statement: Node): boolean;
  /** Whether a statement at the start of a file must stay above the imports. */
  isHeader(statement: Node): boolean;
  /** The project's files that a module may be. Undefined if it comes from outside the project. */
  filesOf(module: string, importer: string, workspace: Workspace): string[] | undefined;
  /** How the file `other` names the module that `importer` names so. Absent where a name is the same everywhere. */
  relocated?(module: string, importer: string, other: string): string;
  /** The modules that a file may load besides those that its imports name, as by `import()` or `mod a;`. */
  alsoLoads?(file: SourceFile): string[];
}

/** One import within a statement. */
export interface ImportEntry extends Import {
  node: Node;
  /** Where a statement is a chain of loads, as `var a = require("a"), b = require("b")` is, the one that holds this entry. */
  clause?: Node;
}
