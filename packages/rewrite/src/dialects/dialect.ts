import type { Import } from "../rule.ts";
import type { Node } from "../syntax/node.ts";
import type { Source } from "../syntax/source.ts";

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

export function kinds(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/));
}
