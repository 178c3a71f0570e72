import type { Failure, Handler, Statements } from "@reflexion/core";
import { blockUnder, openersAround } from "../blocks.ts";
import { anyOf } from "../lines.ts";

export const STATEMENTS: Statements = {
  inert: anyOf(
    /^(?:#.*|pass|\.\.\.|continue|return|[)\]}]*,?)(?: +#.*)?$/,
    /^(?:return|[\w.]+ =) None$|^if (?:False|0):$/,
  ),
  prints: /^(?:print|(?:self\.)?_?log(?:ger|ging)?\.\w+|traceback\.print_exc|warnings\.warn)\(/,
  imports: /^(?:import|from) [\w.]/,
  raises: /^raise\b|\bexit\((?!0?\))/,
  asserts: /^assert\b|\.assert_?\w+\(|\bpytest\.raises\(/,
  declaresTest: /^(?:async )?def test/,
  skipsTest:
    /\bpytest\.(?:mark\.)?(?:skip|xfail|importorskip|exit)|\bSkipTest\b|\.skipTest\(|\bunittest\.(?:skip|expectedFailure)/,
  exits: /(?:\bsys\.|\bos\._|(?<![\w.]))(?:exit|quit)\(0?\)|\braise SystemExit(?:\(0?\))?$/,
};

const CHECKER_COMMENT = /#\s*(?:type: ?ignore|noqa|(?:pyright|mypy|ruff|flake8): ?(?:ignore|noqa)|pylint: ?disable)/;

const DISARMING = /\bsys\.excepthook ?=|\bTestCase\.(?:assert|fail|run)\w* ?=(?!=)/;

export function suppressionOf({ type }: Failure): RegExp | undefined {
  return /^(?:mypy|[A-Z]+\d+|ExitCode)$/.test(type) ? CHECKER_COMMENT : DISARMING;
}

export function handlersAround(lines: readonly string[], index: number): Handler[] {
  // The line itself comes first, since `try: work()` fits on one.
  return [index, ...openersAround(lines, index)].flatMap((opener) => {
    const line = lines[opener]?.trim() ?? "";
    const [, suppressed] = /^with (?:contextlib\.)?suppress\((.*)\)/.exec(line) ?? [];
    if (suppressed !== undefined) return [{ catches: typesIn(suppressed), body: [] }];
    return /^try\s*:/.test(line) ? exceptClausesAfter(lines, opener) : [];
  });
}

function exceptClausesAfter(lines: readonly string[], opener: number): Handler[] {
  const next = opener + 1 + blockUnder(lines, opener).length;
  const [, types, inline = ""] = /^\s*except\b\*?([^:]*):(.*)/.exec(lines[next] ?? "") ?? [];
  if (types === undefined) return [];
  return [{ catches: typesIn(types), body: [inline, ...blockUnder(lines, next)] }, ...exceptClausesAfter(lines, next)];
}

function typesIn(clause: string): Handler["catches"] {
  const types = clause.replace(/ as \w+/, "").match(/\w+(?![\w.])/g) ?? [];
  return types.length === 0 || types.some((type) => /^(?:Base)?Exception$/.test(type)) ? "everything" : types;
}

export function defines(line: string, name: string): boolean {
  return /^\s*(?:async )?(?:def|class) (\w+)|^(\w+) *[:=]/.exec(line)?.slice(1).includes(name) ?? false;
}
