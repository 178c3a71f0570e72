import type { Frame, PrintedError } from "@reflexion/core";
import { anyOf, indentOf, type Section, sectionsOf, takeWhile, textOf } from "../lines.ts";

const COMPILER = /^(?:vet: )?((?:[A-Z]:)?[^\s:]+\.go):(\d+):(\d+): (.*)$/;
/** The runtime's own words, then those of servers and frameworks that recover a panic and print it. */
const PANIC = anyOf(
  /^(?:panic|fatal error): (.*)$/,
  /\b(?:panic serving \S+|[Cc]aught panic|[Pp]anic recovered|[Rr]ecovered from panic|Observed a panic(?: in reconciler)?):(?: (.*))?$/,
);
const MODULE_FILE = /^(?:go: )?((?:\S*[\\/])?go\.(?:mod|work)):(\d+)(?::\d+)?: (.*)$/;
const MODULE_FAULT =
  /^go: (?!errors parsing|downloading|finding|found|added|upgraded|warning)(.*(?:go\.(?:mod|sum|work)|requires go|unknown revision|invalid version|toolchain not available|inconsistent vendoring).*)$/;
const ENDS_PANIC = /^(?:FAIL|ok |exit status|=== |--- )/;
const CALL_PLACE = /^\s*(\S.*\.(?:go|s)):(\d+)(?: \+0x.*| fp=.*| \(0x\w+\))?$/;
const TEST_EVENT = /^\s*(?:=== (RUN|CONT|NAME)|--- (FAIL|PASS|SKIP):) +(\S+)/;
const TEST_LOG = /^\s+(\S+\.go):(\d+): ?(.*)$/;

/** The standard library's import paths have no dot in their first part, but neither has a module named `shop`. */
const LIBRARY =
  /(?:^|[\\/])(?:pkg[\\/]mod|vendor|node_modules)[\\/]|@v\d[^\\/]*[\\/]|[\\/](?:go|go-?[\d.]+|golang|libexec|x64)[\\/]src[\\/][a-z\d]+[\\/]|^_testmain/;

export function readErrors(lines: readonly string[]): PrintedError[] {
  const panics = readPanics(lines);
  const failures = readTestFailures(lines).filter(({ test }) => !panics.some((panic) => panic.test === test));
  return [...readModuleErrors(lines), ...readCompilerErrors(lines), ...panics, ...failures];
}

export function isPlumbing({ own, file }: Frame): boolean {
  return !own && /[\\/]src[\\/](?:runtime|testing|internal)[\\/]|^_testmain/.test(file);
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

function readPanics(lines: readonly string[]): PrintedError[] {
  // A line that only speaks of a panic has no stack under it.
  const isPanic = ({ header, body }: Section) => header[1] !== undefined || body.some((line) => CALL_PLACE.test(line));
  return sectionsOf(lines, PANIC, ENDS_PANIC)
    .filter(isPanic)
    .map((section) => {
      const above = lines[section.index - 1] ?? "";
      const test = /^\s*--- FAIL: (\S+)/.exec(above)?.[1] ?? null;
      const said = section.header[1] ?? section.header[2] ?? section.body.find(Boolean) ?? "";
      const message = said.replace(/ \[recovered.*\]$|(?<=^"(.*)") \(.*\)$/, "").replace(/^"(.*)"$/, "$1");
      const output = test ? `${above}\n${textOf(section)}` : textOf(section);
      return { type: "panic", message, frames: readGoroutine(section.body), test, output };
    });
}

/** The first goroutine that ran the user's code. Each call is a line with its function, then one with its place. */
function readGoroutine(body: readonly string[]): Frame[] {
  const goroutines = sectionsOf(body, /^goroutine \d+ /, /^(?:created by |$)/).map((goroutine) => goroutine.body);
  const stacks = goroutines.map((stack) => readCalls(fromFirstPanic(stack)));
  return (stacks.find((frames) => frames.some(({ own }) => own)) ?? stacks[0] ?? []).reverse();
}

/** The calls above the earliest panic only recovered it, to print it or raise it again. */
function fromFirstPanic(stack: readonly string[]): readonly string[] {
  const first = stack.findLastIndex((line) => /^\s*(?:panic|runtime\.gopanic)\(/.test(line));
  return first < 0 ? stack : stack.slice(first + 2);
}

function readCalls(stack: readonly string[]): Frame[] {
  return stack.flatMap((line, index) => {
    const [, file, number] = CALL_PLACE.exec(line) ?? [];
    const name = /\.(\w+)(?:\[\.\.\.\])?\([^()]*\)$/.exec(stack[index - 1] ?? "")?.[1];
    if (!file) return [];
    // A program built with -trimpath names the standard library's files from its root.
    const isStandard = /^(?:runtime|testing|reflect|sync|net\/http)\//.test(file);
    return [{ ...frameAt(file, number), function: name, ...(isStandard && { own: false }) }];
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
