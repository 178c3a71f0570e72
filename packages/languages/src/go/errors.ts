import { inTurn, type PrintedError } from "@reflexion/core";
import { indentOf, sectionsOf, takeWhile, textOf } from "../lines.ts";
import { frameAt } from "./frames.ts";
import { readPanics } from "./panics.ts";

const COMPILER = /^(?:vet: )?((?:[A-Z]:)?[^\s:]+\.go):(\d+):(\d+): (.*)$/;
const MODULE_FILE = /^(?:go: )?((?:\S*[\\/])?go\.(?:mod|work)):(\d+)(?::\d+)?: (.*)$/;
const MODULE_FAULT = inTurn(
  /^go: (?!errors parsing|downloading|finding|found|added|upgraded|warning)/,
  /(.*(?:go\.(?:mod|sum|work)|requires go|unknown revision|invalid version|toolchain not available|inconsistent vendoring).*)$/,
);
const TEST_EVENT = /^\s*(?:=== (RUN|CONT|NAME)|--- (FAIL|PASS|SKIP):) +(\S+)/;
const TEST_LOG = /^\s+(\S+\.go):(\d+): ?(.*)$/;

export function readErrors(lines: readonly string[]): PrintedError[] {
  const panics = readPanics(lines);
  const failures = readTestFailures(lines).filter(({ test }) => !panics.some((panic) => panic.test === test));
  return [...readModuleErrors(lines), ...readCompilerErrors(lines), ...panics, ...failures];
}

/** What the go command says of go.mod, before it builds anything. */
function readModuleErrors(lines: readonly string[]): PrintedError[] {
  return lines.flatMap((line) => {
    const [, file, number, message = MODULE_FAULT.exec(line)?.[1]] = MODULE_FILE.exec(line) ?? [];
    const frames = file ? [frameAt(file, number)] : [];
    return message ? [{ type: "module", message, frames, test: null, output: line }] : [];
  });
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

/** What a test logged comes after its `--- FAIL`, or with -v after its `=== RUN`. */
function readTestFailures(lines: readonly string[]): PrintedError[] {
  const logs = new Map<string, string[]>();
  const failed = new Map<string, string[]>();
  for (const [index, line] of lines.entries()) {
    const [, event, result, test] = TEST_EVENT.exec(line) ?? [];
    if (!test) continue;
    const log = (event === "RUN" ? undefined : logs.get(test)) ?? [];
    log.push(...logAfter(lines, index));
    logs.set(test, log);
    if (result === "FAIL") failed.set(test, log);
    if (result) logs.delete(test);
  }
  const parents = new Set([...failed.keys()].map((test) => test.slice(0, Math.max(0, test.lastIndexOf("/")))));
  return [...failed]
    .filter(([test, log]) => log.length > 0 || !parents.has(test))
    .map(([test, log]) => testFailure(test, log));
}

/** A message may have blank lines in it, as between what was expected and what came. */
function logAfter(lines: readonly string[], index: number): string[] {
  const log = takeWhile(lines, index + 1, (next) => next === "" || (indentOf(next) > 0 && !TEST_EVENT.test(next)), 60);
  return log.slice(0, log.findLastIndex(Boolean) + 1);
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
