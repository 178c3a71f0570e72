import type { Node, SourceFile } from "@reflexion/core";

/** They go on with a statement, and stand level with its first line. */
const CLAUSES = ["elif_clause", "else_clause", "except_clause", "finally_clause"];
const HAVE_BODIES = ["function_definition", "class_definition", "for_statement", "while_statement", "with_statement"];
const BRANCHES = ["if_statement", "try_statement", "case_clause", ...CLAUSES];

/** The grammar reads on past a stray indent, a missing one, and tabs among spaces. Python does not. */
export function misindentedLines(file: SourceFile): number[] {
  const headers = file.findAll([...HAVE_BODIES, ...BRANCHES]);
  const strays = [
    ...outOfLine(file.root.items, ""),
    ...headers.flatMap(straysUnder),
    ...headers.filter((node) => CLAUSES.includes(node.kind) && indentOf(node) !== indentOf(node.parent ?? node)),
  ];
  return [...new Set(strays.map(({ line }) => line))].sort((a, b) => a - b);
}

function straysUnder(header: Node): Node[] {
  const statements = header.children.find(({ kind }) => kind === "block")?.items ?? [];
  const [first] = statements;
  if (!first) return [header];
  if (!startsLine(first)) return [];
  const [outer, inner] = [indentOf(header), indentOf(first)];
  return inner.startsWith(outer) && inner !== outer ? outOfLine(statements, inner) : [first];
}

function outOfLine(statements: readonly Node[], indent: string): Node[] {
  return statements.filter((statement) => startsLine(statement) && indentOf(statement) !== indent);
}

function startsLine(node: Node): boolean {
  return node.source.lineStart(node.line) + indentOf(node).length === node.start;
}

function indentOf({ source, start }: Node): string {
  return source.indentAt(start);
}
