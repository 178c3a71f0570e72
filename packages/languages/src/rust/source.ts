import { posix } from "node:path";
import type { Failure, Handler, Statements } from "@reflexion/core";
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
