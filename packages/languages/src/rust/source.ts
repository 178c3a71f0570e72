import { posix } from "node:path";
import type { Failure, Handler, Statements, Workspace } from "@reflexion/core";
import { endOfBraces, openersAround, settingsDiffer } from "../blocks.ts";

export const STATEMENTS: Statements = {
  inert: /^(?:\/\/.*|continue|return|[)}]*);?$/,
  prints: /^(?:e?println|dbg)!/,
  imports: /^(?:pub )?(?:use|mod) /,
  raises: /\b(?:panic|unreachable|todo|unimplemented)!|\bresume_unwind\(/,
  asserts: /\bassert(?:_eq|_ne)?!/,
  declaresTest: /^#\[(?:\w+::)?test\b/,
  skipsTest: /^#\[(?:ignore|cfg\(any\(\)\))|^\/\/[/!] ```(?:ignore|no_run)/,
  exits: /\bexit\(0\)/,
};

/** A test with the attributes above it, or a module of tests as far as its name. */
const TEST_ITEM =
  /(?:#!?\[[^\]\n]*\]\s*){0,5}#\[(?:(?:\w+::)?test\b[^\]\n]*\]|cfg\(test\)\](?:\s*#\[[^\]\n]*\]){0,5}\s*(?:pub )?(mod) \w+)/g;
const DOC_EXAMPLE = /^\s*\/\/[/!].*\bassert\w*!.*/gm;
const RUNNER_SETTING =
  /^(?:test\.|(?:workspace\.)?lints\.)|^[^=]*\.(?:autotests|test|doctest|harness|overflow-checks|debug-assertions|default-members)=/;

export function inlineTests(text: string): string[] {
  const items = [...text.matchAll(TEST_ITEM)].map(({ 0: head, 1: isModule, index }) =>
    isModule ? head : text.slice(index, endOfBraces(text, index)),
  );
  const withoutLayout = (code: string) => code.replace(/^\s*\/\/(?![/!]).*/gm, "").replace(/\s|,(?=\s*[)\]}])/g, "");
  return [...items, ...(text.match(DOC_EXAMPLE) ?? [])].map(withoutLayout);
}

export function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  if (posix.basename(path) !== "Cargo.toml") return /(?:^|\/)\.cargo\/config(?:\.toml)?$/.test(path);
  return settingsDiffer(before, after, (setting) => RUNNER_SETTING.test(setting));
}

export function suppressionOf({ type }: Failure): RegExp | undefined {
  return type === "compile" || type === "ExitCode" ? /#!?\[(?:allow|expect)\(/ : undefined;
}

export function handlersAround(lines: readonly string[], index: number): Handler[] {
  const isCaught = [index, ...openersAround(lines, index)].some((opener) => lines[opener]?.includes("catch_unwind("));
  return isCaught ? [{ catches: "everything", body: [] }] : [];
}

export function defines(line: string, name: string): boolean {
  return /\b(?:fn|struct|enum|trait|type|const|static|mod|macro_rules!) (\w+)/.exec(line)?.[1] === name;
}

/** The modules that a file declares or uses, and for a file outside `src`, its crate's root. */
export function importsOf(path: string, workspace: Workspace): string[] {
  const statements =
    (workspace.read(path) ?? "").match(/^\s*(?:pub(?:\(\w+\))? )?(?:mod|use) [^;{]*(?:\{[^}]*\})?/gm) ?? [];
  const names = new Set(statements.flatMap((statement) => statement.match(/\w+/g) ?? []));
  const crate = path.replace(/(?:^|(?<=\/))(?:src|tests|examples|benches)\/.*$|[^/]*$/, "");
  const isNamed = (other: string) => names.has(/(\w+)(?:\/mod)?\.rs$/.exec(other)?.[1] ?? "");
  const modules = workspace.paths.filter((other) => other.startsWith(crate) && isNamed(other));
  return [...new Set([...modules, `${crate}src/lib.rs`])].filter((other) => other !== path && workspace.has(other));
}
