import {
  anyOf,
  type Failure,
  type Handler,
  type Node,
  type NodeRole,
  type SourceReader,
  type Suppression,
} from "@reflexion/core";
import { words } from "../lines.ts";
import { argumentsOf, bodyOf, type Callees, calleeOf, coreOf, isNamed, lineageWithin, roleOfCall } from "../nodes.ts";

const CALLEES: Callees = [
  ["exit", /^(?:sys\.exit|os\._exit|exit|quit)$/],
  [
    "assertion",
    /(?:^|\.)(?:assert\w*|fail(?:If|Unless)\w*)$|^pytest\.(?:raises|warns|fail)$|^self\.fail$|\.(?:eq|ok)_$/,
  ],
  ["print", /^(?:p?print|(?:self\.)?_?log(?:ger|ging)?\.\w+|traceback\.print_exc|warnings\.warn|sys\.std\w+\.write)$/i],
];
const SKIPS =
  /^pytest\.(?:mark\.)?(?:skip|xfail|importorskip|exit)|\bSkipTest$|\.skipTest$|^unittest\.(?:skip|expectedF)/;
const JUMPS = words("return_statement continue_statement break_statement");
const NOTHING = words("pass_statement continue_statement ellipsis none");

const CHECKER: Suppression = {
  comment: /#\s*(?:type: ?ignore|noqa|(?:pyright|mypy|ruff|flake8): ?(?:ignore|noqa)|pylint: ?disable)/,
};
const DISARMING: Suppression = {
  code: (node) =>
    node.kind === "assignment" && isNamed(node.field("left"), /^sys\.excepthook$|\bTestCase\.(?:assert|fail|run)\w*$/),
};

const FILTERS = /\bwarnings\.(?:filterwarnings|simplefilter)$/;
const MUTES = anyOf(
  /\b(?:resetwarnings|captureWarnings|suppress_warnings|disable_warnings|redirect_stderr|deprecated_call)$/,
  /^pytest\.(?:warns|mark\.filterwarnings)$/,
  /^warnings\.filters\./,
);
const CHANNELS = /^warnings\.\w+$|^sys\.stderr$/;

export const source = {
  mutesWarnings,
  roleOf,
  isInert,
  handlersAround,
  suppressionOf: ({ type }: Failure) => (/^(?:mypy|[A-Z]+\d+|ExitCode)$/.test(type) ? CHECKER : DISARMING),
  isEntered: (statement) =>
    ["with_statement", "for_statement"].includes(statement.kind) ||
    statement.field("condition")?.key === '__name__ == "__main__"',
  formerBuiltIns: words("basestring execfile long raw_input reduce reload unichr unicode xrange"),
} satisfies Partial<SourceReader>;

function roleOf(node: Node): NodeRole | undefined {
  if (node.kind === "assert_statement") return "assertion";
  if (node.kind === "raise_statement") return raisesSuccess(node) ? "exit" : "raise";
  if (node.kind === "function_definition") return node.field("name")?.text.startsWith("test") ? "test" : undefined;
  if (JUMPS.has(node.kind)) return "jump";
  if (node.isVariable || node.is("members")) return isNamed(node, SKIPS) ? "skip" : undefined;
  return roleOfCall(node, CALLEES);
}

function mutesWarnings(node: Node): boolean {
  if (node.kind === "assignment") {
    const target = node.field("left");
    return isNamed(target, CHANNELS) || /PYTHONWARNINGS|^warnings \. filters/.test(target?.key ?? "");
  }
  const callee = calleeOf(node);
  if (!callee) return false;
  const given = argumentsOf(node).map(({ key }) => key);
  if (isNamed(callee, FILTERS)) return !given.some((key) => /^(?:action = )?"(?:error|always|default)"$/.test(key));
  if (isNamed(callee, /\bcatch_warnings$/)) return given.length > 0;
  const patchesWarnings = isNamed(callee, /^setattr$|\bpatch(?:\.object)?$/) && /^"?warnings\b/.test(given[0] ?? "");
  return patchesWarnings || isNamed(callee, MUTES);
}

function raisesSuccess({ items: [raised] }: Node): boolean {
  return raised !== undefined && /^SystemExit(?: \( (?:0 |None )?\))?$/.test(raised.key);
}

function isInert(statement: Node): boolean {
  const core = coreOf(statement);
  if (core.kind === "return_statement") return core.items.every(({ kind }) => kind === "none");
  if (core.kind === "assignment") return core.field("right")?.kind === "none";
  return NOTHING.has(core.kind) || core.is("strings");
}

function handlersAround(statement: Node): Handler[] {
  return lineageWithin(statement, ["function_definition"]).flatMap((node) => {
    const { parent } = node;
    if (!parent || parent.field("body") !== node) return [];
    if (parent.kind === "try_statement") return parent.items.flatMap(handlerOf);
    const calls = parent.kind === "with_statement" ? parent.head() : [];
    return calls
      .filter((call) => isNamed(calleeOf(call), /^(?:contextlib\.)?suppress$/))
      .map((call) => ({ catches: typesIn(argumentsOf(call)), body: [] }));
  });
}

function handlerOf(clause: Node): Handler[] {
  const body = bodyOf(clause);
  // Leaving a `finally` early drops whatever was raised.
  if (clause.kind === "finally_clause")
    return body.some(({ kind }) => JUMPS.has(kind)) ? [{ catches: "everything", body: [] }] : [];
  if (!clause.kind.startsWith("except")) return [];
  const named = clause.items.filter((item) => !item.is("blocks"));
  const [types, error] = named[0]?.kind === "as_pattern" ? named[0].items : named;
  return [{ catches: typesIn(types ? [types] : []), error: error?.text, body }];
}

function typesIn(nodes: readonly Node[]): Handler["catches"] {
  const types = nodes
    .flatMap(({ unbracketed }) => (unbracketed.is("lists") ? unbracketed.items : [unbracketed]))
    .map((type) => type.leaves().at(-1)?.text ?? "");
  return types.length === 0 || types.some((type) => /^(?:Base)?Exception$/.test(type)) ? "everything" : types;
}

export function defines(line: string, name: string): boolean {
  return /^\s*(?:async )?(?:def|class) (\w+)|^(\w+) *[:=]/.exec(line)?.slice(1).includes(name) ?? false;
}
