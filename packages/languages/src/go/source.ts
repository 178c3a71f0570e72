import type { Failure, Handler, Node, NodeRole, SourceReader, Suppression } from "@reflexion/core";
import { words } from "../lines.ts";
import { bodyOf, type Callees, calleeOf, coreOf, roleOfCall } from "../nodes.ts";

const CALLEES: Callees = [
  ["exit", /^(?:os|syscall)\.Exit$/],
  ["raise", /^(?:panic|log\.(?:Fatal|Panic)\w*)$/],
  ["assertion", /^(?:t|tb)\.(?:Error|Fatal|Fail)|^(?:assert|require)(?:\.\w+)?$/],
  ["skip", /^(?:t|b|tb)\.Skip(?:f|Now)?$/],
  ["print", /^(?:(?:fmt|log)\.F?[pP]rint\w*|print(?:ln)?)$/],
];
const JUMPS = words("return_statement continue_statement break_statement");
const LINTER: Suppression = { comment: /\/\/ ?(?:nolint|lint:ignore)/ };

export const source = {
  roleOf,
  isInert,
  handlersAround,
  suppressionOf: ({ type }: Failure) => (type === "compile" || type === "ExitCode" ? LINTER : undefined),
  isEntered: (statement) => statement.kind === "for_statement" || /^(?:main|init)$/.test(functionName(statement)),
} satisfies Partial<SourceReader>;

function roleOf(node: Node): NodeRole | undefined {
  if (/^(?:Test|Example|Fuzz)/.test(functionName(node))) return "test";
  return JUMPS.has(node.kind) ? "jump" : roleOfCall(node, CALLEES);
}

function functionName(node: Node): string {
  return (node.kind === "function_declaration" && node.field("name")?.text) || "";
}

function isInert(statement: Node): boolean {
  if (statement.kind === "return_statement") return /^return(?: nil)*$/.test(statement.key);
  const value = statement.field("right")?.items[0] ?? coreOf(statement);
  const isDiscarded = statement.field("left")?.text === "_" && value.isVariable;
  return statement.kind === "continue_statement" || isDiscarded || isRecovery(value);
}

function isRecovery(node: Node): boolean {
  return calleeOf(node)?.text === "recover";
}

/** The deferred functions that recover, in the functions around this statement. */
function handlersAround(statement: Node): Handler[] {
  const scopes = statement.lineage.filter((node) => node.is("scopes"));
  const deferred = scopes
    .flatMap(bodyOf)
    .filter(({ kind, start }) => kind === "defer_statement" && start < statement.start);
  return deferred
    .map(({ items: [call] }) => bodyOf(functionOf(calleeOf(call))))
    .filter((body) => body.some((each) => [...each.walk()].some(isRecovery)))
    .map((body) => ({ catches: "untyped", body }));
}

/** A function that is written in place, or declared in any file of the project. */
function functionOf(callee: Node | undefined): Node | undefined {
  if (!callee || callee.is("scopes")) return callee;
  const name = callee.leaves().at(-1)?.text;
  const { project, dialect } = callee.source;
  const declarations = project.sourcesWith("recover()", dialect, 50).flatMap(({ root }) => root.items);
  return declarations.find((node) => node.is("scopes") && node.field("name")?.text === name);
}
