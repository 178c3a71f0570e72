import type { Node, SourceFile } from "@reflexion/core";
import { declarerOf } from "./declarations.ts";
import { isInImport } from "./symbols.ts";

/** A function, class or method, or a name that is declared outside any function. */
export interface Definition {
  name: string;
  /** The names of the definitions around it, outermost first. */
  within: string[];
  /** Whether it has a body: a function or a class. */
  isScope: boolean;
  /** The whole of it, with its decorators. */
  node: Node;
  first: number;
  last: number;
}

const known = new WeakMap<SourceFile, Definition[]>();

/** In the file's order, so that each comes before those inside it. */
export function definitionsOf(file: SourceFile): Definition[] {
  const definitions = known.get(file) ?? readDefinitions(file);
  known.set(file, definitions);
  return definitions;
}

/** The innermost function or class that holds this line. */
export function definitionAt(file: SourceFile, line: number): Definition | undefined {
  return definitionsOf(file).findLast(({ isScope, first, last }) => isScope && first <= line && line <= last);
}

/** The innermost statement that has code on this line, or goes on across it. */
export function statementAt(file: SourceFile, line: number): Node | undefined {
  return leavesOn(file, line, line)[0]?.statement;
}

export function leavesOn(file: SourceFile, first: number, last: number): Node[] {
  return first > last ? [] : file.leavesIn(file.lineStart(first), file.lineStart(last + 1));
}

/** The names that a statement declares or assigns, apart from its parameters and what is in its body. */
export function namesDeclaredBy(statement: Node): string[] {
  const isParameters = (node: Node) => node.parent?.is("scopes") && node.parent.field("name") !== node;
  const isEntered = (node: Node) => !node.parent?.is("blocks") && !node.is("comprehensions") && !isParameters(node);
  const leaves = [...statement.walk(isEntered)].filter((node) => node.isLeaf && node.isNamed);
  return leaves.filter((leaf) => declarerOf(leaf) !== undefined).map(({ text }) => text);
}

/** The comment above a definition is its documentation. It is whatever stands there and is no code. */
export function startOfComment({ first, node: { source } }: Definition): number {
  const isComment = (line: number) => {
    const [start, end] = [source.lineStart(line), source.lineStart(line + 1)];
    return source.text.slice(start, end).trim() !== "" && source.leavesIn(start, end).length === 0;
  };
  let start = first;
  while (start > 1 && isComment(start - 1)) start--;
  return start;
}

/** A string that stands alone at the start of its body, as Python's docstrings do. */
export function docstringOf({ node }: Definition): Node | undefined {
  const scope = node.is("scopes") ? node : node.items.find((item) => item.is("scopes"));
  const [only, ...others] = scope?.field("body")?.items[0]?.items ?? [];
  return only?.is("strings") && others.length === 0 && only.start === only.statement.start ? only : undefined;
}

function readDefinitions(file: SourceFile): Definition[] {
  const scopes = file.findAll(file.dialect.kinds.scopes).flatMap((scope) => {
    const name = nameOf(scope);
    const isAlone = scope.statement.lastLine === scope.lastLine;
    return name ? [definitionOf(name, scope, isAlone ? scope.statement : scope, true)] : [];
  });
  const taken = new Set(scopes.map(({ node }) => node));
  const others = file.root.items
    .filter((statement) => !taken.has(statement) && !isInImport(statement))
    .flatMap((statement) => namesDeclaredBy(statement).map((name) => definitionOf(name, statement, statement, false)));
  return [...scopes, ...others].sort((a, b) => a.first - b.first || b.last - a.last);
}

function definitionOf(name: string, inner: Node, node: Node, isScope: boolean): Definition {
  const around = inner.lineage.slice(1).filter((ancestor) => ancestor.is("scopes"));
  const within = around.flatMap((scope) => nameOf(scope) ?? []).reverse();
  return { name, within, isScope, node, first: (node.attributes.at(-1) ?? node).line, last: node.lastLine };
}

/** A function with no name of its own goes by what it is assigned to. */
function nameOf(scope: Node): string | undefined {
  const { parent } = scope;
  const isArgument = parent?.parent?.is("arguments") === true;
  const isAssigned = parent && !isArgument && scope.index > 0 && scope.siblings[scope.index - 1]?.isNamed === false;
  const target =
    isAssigned && !parent.is("lists")
      ? (parent.field("name") ?? parent.field("left") ?? parent.field("key"))
      : undefined;
  return (scope.field("name") ?? target)?.leaves().at(-1)?.text;
}
