import { posix } from "node:path";
import type { Failure, Handler, Statements, Workspace } from "@reflexion/core";
import { blockUnder, openersAround, statementsInBraces } from "../blocks.ts";
import { anyOf } from "../lines.ts";
import { modulesIn } from "./modules.ts";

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

export function defines(line: string, name: string): boolean {
  return /^(?:func (?:\([^)]*\) )?|type |var |const )(\w+)/.exec(line)?.[1] === name;
}

/** A file sees all of its own package, and the packages of its module that it imports. */
export function importsOf(path: string, workspace: Workspace): string[] {
  const quoted = [...(workspace.read(path) ?? "").matchAll(/^(?:import)?\s+(?:[\w.]+ )?"(.+)"$/gm)].map(
    ([, name = ""]) => name,
  );
  const imported = modulesIn(workspace).flatMap(({ name, folder }) =>
    quoted
      .filter((item) => `${item}/`.startsWith(`${name}/`))
      .map((item) => posix.join(folder, item.slice(name.length))),
  );
  const sources = workspace.paths.filter((other) => other !== path && /(?<!_test)\.go$/.test(other));
  return [...new Set([posix.dirname(path), ...imported])].flatMap((folder) =>
    sources.filter((other) => posix.dirname(other) === folder),
  );
}
