import type { Failure, Handler, Statements } from "@reflexion/core";
import { blockUnder, openersAround, statementsInBraces } from "../blocks.ts";
import { anyOf } from "../lines.ts";

export const STATEMENTS: Statements = {
  inert: anyOf(
    /^(?:\/\/.*|continue|return|[)}]*|_ = \w+)$/,

    /^(?:if .*|_ = )?recover\(\).*$|^\w+ != nil \{$/,
  ),
  prints: /^(?:fmt|log)\.Print/,
  imports: /^import\b|^(?:\w+ )?"[\w./-]+"$/,
  raises: /\bpanic\(|\blog\.Fatal|\bos\.Exit\([1-9]/,
  asserts: /\bt\.(?:Error|Fatal|Fail)|\b(?:assert|require)\.\w+\(/,
  declaresTest: /^func (?:Test|Example|Fuzz)/,
  skipsTest: /\.Skip(?:f|Now)?\(|^\/\/go:build ignore/,
  exits: /\b(?:os|syscall)\.Exit\(0\)/,
};

export function suppressionOf({ type }: Failure): RegExp | undefined {
  return type === "compile" || type === "ExitCode" ? /\/\/ ?(?:nolint|lint:ignore)/ : undefined;
}

/** A deferred function that recovers, anywhere in the function around this line. */
export function handlersAround(lines: readonly string[], index: number): Handler[] {
  const opener = openersAround(lines, index).at(-1);
  const text = opener === undefined ? "" : blockUnder(lines, opener).join("\n");
  return [...text.matchAll(/\bdefer func\(/g)]
    .map((deferred) => statementsInBraces(text, deferred.index))
    .filter((body) => body.some((statement) => statement.includes("recover()")))
    .map((body) => ({ catches: "untyped", body }));
}
