import type { Frame, PrintedError } from "@reflexion/core";
import { indentOf, sectionsOf, takeWhile, textOf } from "../lines.ts";

const COMPILER = /^(?:vet: )?((?:[A-Z]:)?[^\s:]+\.go):(\d+):(\d+): (.*)$/;
const PANIC = /^(panic|fatal error): (.*)$/;
const ENDS_PANIC = /^(?:FAIL|ok |exit status|=== |--- )/;
const CALL_PLACE = /^\s+(\S.*\.(?:go|s)):(\d+)(?: \+0x.*| fp=.*)?$/;
const TEST_EVENT = /^\s*(?:=== (RUN|CONT|NAME)|--- (FAIL|PASS|SKIP):) +(\S+)/;
const TEST_LOG = /^\s+(\S+\.go):(\d+): ?(.*)$/;

/** The standard library's import paths have no dot in their first part, but neither has a module named `shop`. */
const LIBRARY =
  /[\\/](?:pkg[\\/]mod|vendor)[\\/]|[\\/](?:go|go-?[\d.]+|golang|libexec|x64)[\\/]src[\\/][a-z\d]+[\\/]|^_testmain/;

export function readErrors(lines: readonly string[]): PrintedError[] {
  const panics = readPanics(lines);
  const failures = readTestFailures(lines).filter(({ test }) => !panics.some((panic) => panic.test === test));
  return [...readCompilerErrors(lines), ...panics, ...failures];
}

export function isPlumbing({ own, file }: Frame): boolean {
  return !own && /[\\/]src[\\/](?:runtime|testing|internal)[\\/]|^_testmain/.test(file);
}

/** The compiler and vet print alike, and one message is the same failure from either. */
function readCompilerErrors(lines: readonly string[]): PrintedError[] {
  return sectionsOf(lines, COMPILER, /^(?!\t)/)
    .filter(({ header }) => header[4] !== "too many errors")
    .map((section) => {
      const [, file = "", line, column, first] = section.header;
      const frames = [{ ...frameAt(file, line), column: Number(column) }];
      return {
        type: "compile",
        message: [first, ...section.body].join("\n"),
        frames,
        test: null,
        output: textOf(section),
      };
    });
}

function readPanics(lines: readonly string[]): PrintedError[] {
  return sectionsOf(lines, PANIC, ENDS_PANIC).map((section) => {
    const above = lines[section.index - 1] ?? "";
    const test = /^\s*--- FAIL: (\S+)/.exec(above)?.[1] ?? null;
    const message = (section.header[2] ?? "").replace(/ \[recovered.*\]$/, "");
    const output = test ? `${above}\n${textOf(section)}` : textOf(section);
    return { type: "panic", message, frames: readGoroutine(section.body), test, output };
  });
}

/** The first goroutine that ran the user's code. Each call is a line with its function, then one with its place. */
function readGoroutine(body: readonly string[]): Frame[] {
  const stacks = sectionsOf(body, /^goroutine \d+ /, /^(?:created by |$)/).map((goroutine) =>
    goroutine.body.flatMap((line, index) => {
      const [, file, number] = CALL_PLACE.exec(line) ?? [];
      const name = /\.(\w+)(?:\[\.\.\.\])?\([^()]*\)$/.exec(goroutine.body[index - 1] ?? "")?.[1];
      return file ? [{ ...frameAt(file, number), function: name }] : [];
    }),
  );
  return (stacks.find((frames) => frames.some(({ own }) => own)) ?? stacks[0] ?? []).reverse();
}

/** What a test logged comes after its `--- FAIL`, or with -v after its `=== RUN`. */
function readTestFailures(lines: readonly string[]): PrintedError[] {
  const logs = new Map<string, string[]>();
  const failed = new Map<string, string[]>();
  for (const [index, line] of lines.entries()) {
    const [, event, result, test] = TEST_EVENT.exec(line) ?? [];
    if (!test) continue;
    const log = (event === "RUN" ? undefined : logs.get(test)) ?? [];
    log.push(...takeWhile(lines, index + 1, (next) => indentOf(next) > 0 && !TEST_EVENT.test(next), 60));
    logs.set(test, log);
    if (result === "FAIL") failed.set(test, log);
    if (result) logs.delete(test);
  }
  const parents = new Set([...failed.keys()].map((test) => test.slice(0, Math.max(0, test.lastIndexOf("/")))));
  return [...failed]
    .filter(([test, log]) => log.length > 0 || !parents.has(test))
    .map(([test, log]) => testFailure(test, log));
}

function testFailure(test: string, log: readonly string[]): PrintedError {
  const [, file, line] = TEST_LOG.exec(log.find((entry) => TEST_LOG.test(entry)) ?? "") ?? [];
  const message = log
    .map((entry) => TEST_LOG.exec(entry)?.[3] ?? entry.trim())
    .join("\n")
    .trim();
  const output = [`--- FAIL: ${test}`, ...log].join("\n");
  return { type: "TestFailure", message, frames: file ? [frameAt(file, line)] : [], test, output };
}

function frameAt(file: string, line: string | undefined): Frame {
  return { file, line: Number(line), own: !LIBRARY.test(file) };
}
