import type { Failure, Handler, Node, NodeRole, SourceReader, Suppression } from "@reflexion/core";
import { words } from "../lines.ts";
import { argumentsOf, bodyOf, type Callees, calleeOf, coreOf, isNamed, lineageWithin, roleOfCall } from "../nodes.ts";

const CALLEES: Callees = [
  ["exit", /^process\.(?:exit|reallyExit)$/],
  ["raise", /(?:^|\.)reject$/],
  ["assertion", /^(?:t\.|chai\.)?(?:assert|expect)\b|\.should\.|^t\.(?:is|not|ok|true|false|\w*[eE]qual|throws\w*)$/],
  ["print", /^(?:(?:console|log(?:ger)?)\.\w+|process\.(?:std\w+\.write|emitWarning))$/],
  ["test", /^(?:test|it|describe|suite)(?:\.\w+)*$/],
];
const SKIPS =
  /^(?:(?:test|it|describe|suite|t)\.(?:skip(?:If)?|todo|only|fails|failing)|this\.skip|x(?:it|test|describe))$/;
const JUMPS = words("return_statement continue_statement break_statement");
const NOTHING = words("empty_statement continue_statement null undefined string template_string");

const COMPILER: Suppression = {
  comment: /@ts-(?:ignore|nocheck|expect-error)/,
  code: ({ kind, items }) =>
    ["as_expression", "type_assertion"].includes(kind) &&
    items.some(({ text, items: [inner] }, index) => /^<?(?:any|never)>?$/.test(text) || (index === 0 && isCast(inner))),
};
const LINTER: Suppression = { comment: /eslint-disable|biome-ignore|@ts-(?:ignore|nocheck|expect-error)/ };
const DISARMING: Suppression = {
  code: (node) =>
    (node.kind === "assignment_expression" && isNamed(node.field("left"), /^assert\.\w+$/)) ||
    (isNamed(calleeOf(node), /^process\.(?:on|once|addListener)$/) &&
      /^"(?:uncaughtException|unhandledRejection)"$/.test(argumentsOf(node)[0]?.key ?? "")),
};

const CHANNELS = /^process\.(?:\w+Deprecation|emit(?:Warning)?|stderr\.write|env\.NODE_(?:NO_WARNINGS|OPTIONS))$/;

export const source = {
  mutesWarnings,
  roleOf,
  isInert,
  handlersAround,
  suppressionOf,
  isEntered: (statement) =>
    statement.kind.startsWith("for_") ||
    /require \. main|import \. meta \. (?:main|url)/.test(statement.field("condition")?.key ?? ""),
} satisfies Partial<SourceReader>;

function suppressionOf({ type }: Failure): Suppression {
  if (/^TS\d+$/.test(type)) return COMPILER;
  return type === "ExitCode" ? LINTER : DISARMING;
}

function mutesWarnings(node: Node): boolean {
  if (node.kind === "assignment_expression") return isNamed(node.field("left"), CHANNELS);
  if (!isNamed(calleeOf(node), /^process\.(?:removeAllListeners|removeListener|off)$/)) return false;
  return (argumentsOf(node)[0]?.key ?? '"warning"') === '"warning"';
}

/** The first half of `value as unknown as Other`. */
function isCast(value: Node | undefined): boolean {
  return value?.parent?.kind === "as_expression" && value.siblings.at(-1)?.text === "unknown";
}

function roleOf(node: Node): NodeRole | undefined {
  if (node.kind === "throw_statement") return "raise";
  if (JUMPS.has(node.kind)) return "jump";
  if (node.kind === "assignment_expression" && isNamed(node.field("left"), /^process\.exitCode$/))
    return node.field("right")?.text === "0" ? "exit" : "raise";
  if (node.isVariable || node.is("members")) return isNamed(node, SKIPS) ? "skip" : undefined;
  const role = roleOfCall(node, CALLEES);
  return role === "test" && !hasTitleAndBody(node) ? undefined : role;
}

function hasTitleAndBody(call: Node): boolean {
  const [title, ...rest] = argumentsOf(call);
  return title?.kind.endsWith("string") === true && rest.some((argument) => argument.is("scopes"));
}

function isInert(statement: Node): boolean {
  const core = coreOf(statement);
  const isNothing = (value: Node | undefined) => !value || value.kind === "null" || value.kind === "undefined";
  if (core.kind === "return_statement") return isNothing(core.items[0]);
  if (core.kind === "assignment_expression") return isNothing(core.field("right"));
  if (/^(?:lexical|variable)_declaration$/.test(core.kind))
    return core.items.every((each) => isNothing(each.field("value")));
  return NOTHING.has(core.kind);
}

/** A callback is taken to run inside the `try` that it is written in. */
function handlersAround(statement: Node): Handler[] {
  const around = lineageWithin(statement, ["function_declaration", "method_definition"]);
  const promises = [...statement.head(), ...around.slice(1).filter((node) => calleeOf(node)?.contains(statement))];
  const tries = around.flatMap((node) =>
    node.parent?.kind === "try_statement" && node.parent.field("body") === node ? clausesOf(node.parent) : [],
  );
  return [...tries, ...promises.flatMap(rejectionHandlerOf)];
}

function clausesOf(attempt: Node): Handler[] {
  const clause = attempt.field("handler");
  if (clause) return [{ catches: "untyped", error: clause.field("parameter")?.text, body: bodyOf(clause) }];
  // Leaving a `finally` early drops whatever was thrown.
  const isLeft = bodyOf(attempt.field("finalizer")).some(({ kind }) => JUMPS.has(kind));
  return isLeft ? [{ catches: "everything", body: [] }] : [];
}

/** `work().catch(handler)`, or `work().then(next, handler)`. */
function rejectionHandlerOf(call: Node): Handler[] {
  const method = calleeOf(call)?.children.at(-1)?.text;
  const handler = method === "catch" || method === "then" ? argumentsOf(call)[method === "catch" ? 0 : 1] : undefined;
  if (!handler) return [];
  const body = handler.field("body") ?? handler;
  if (isNamed(body, /^console\./)) return [{ catches: "untyped", body: [] }];
  return [{ catches: "untyped", body: body.is("blocks") ? body.items : [body] }];
}
