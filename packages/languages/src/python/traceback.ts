import type { Frame, PrintedError } from "@reflexion/core";
import { ASSERTIONS_SUMMARY } from "../counts.ts";
import { echoOf, takeWhile } from "../lines.ts";
import { asPlainTracebacks } from "./displays.ts";
import { CHAINED, readExceptionLine, readFileLine, withoutLaunchers, wraps } from "./frames.ts";

const START = /^(?:Exception Group )?Traceback \(most recent call last\)/;
const UNITTEST_HEADER = /^(?:FAIL|ERROR): (\S+) \((unittest\.loader)?/;
const DIFF_LINE = /^[-+? ] /;
const ENDS_MESSAGE = /^(?:\s*$|Traceback |={10}|-{10}|\s*File "|\s*\+-|```|assertions: )/;

/** The interpreter's own tracebacks, which unittest also prints. */
export function readTracebacks(output: readonly string[]): PrintedError[] {
  const lines = asPlainTracebacks(output);
  const errors: PrintedError[] = [];
  let frames: Frame[] = [];
  let start = 0;
  let test: string | null = null;
  let link: string | undefined;

  for (const [index, line] of lines.entries()) {
    const frame = readFileLine(line);
    if (frame) {
      if (frames.length === 0) start = START.test(lines[index - 1] ?? "") ? index - 1 : index;
      frames.push({ ...frame, ...echoBelow(lines, index) });
    } else if (START.test(line)) {
      frames = [];
    } else if (frames.length === 0) {
      if (CHAINED.test(line)) link = line;
      const [, name, isLoader] = UNITTEST_HEADER.exec(line) ?? [];
      if (name) test = isLoader ? null : name;
    } else {
      const error = readEnding(lines, start, index);
      if (!error) continue;
      errors.push(chained({ ...error, frames: withoutLaunchers(frames), test }, link, link ? errors.pop() : undefined));
      frames = [];
      link = undefined;
    }
  }
  return inOrderOfInterest(errors, lines);
}

function echoBelow(lines: readonly string[], index: number): Partial<Frame> {
  const source = lines[index + 1] ?? "";
  return source.startsWith("    ") && !readFileLine(source) ? echoOf(source, lines[index + 2]) : {};
}

function readEnding(lines: readonly string[], start: number, index: number) {
  const exception = readExceptionLine(lines[index] ?? "");
  if (!exception) return undefined;
  // Some libraries start a long message on the next line.
  const rest = takeWhile(lines, index + 1, (next) => !ENDS_MESSAGE.test(next), 12);
  // An assertion's diff is as long as what was compared.
  if (DIFF_LINE.test(rest.at(-1) ?? "")) {
    rest.push(...takeWhile(lines, index + 1 + rest.length, (next) => DIFF_LINE.test(next), 60));
  }
  const message = [exception.message, ...rest].join("\n").trim();
  return { type: exception.type, message, output: lines.slice(start, index + 1 + rest.length).join("\n") };
}

function chained(error: PrintedError, link: string | undefined, earlier: PrintedError | undefined): PrintedError {
  if (!link || !earlier) return error;
  const output = `${earlier.output}\n\n${link}\n\n${error.output}`;
  return { ...error, output, cause: wraps(link, error.frames) ? earlier : undefined };
}

/** A runner reports in order. A program dies of its last traceback: those before it were only logged. */
function inOrderOfInterest(all: PrintedError[], lines: readonly string[]): PrintedError[] {
  const members = all.filter(({ type }) => !type.endsWith("ExceptionGroup"));
  const errors = members.length > 0 ? members : all;
  const firstReport = lines.findIndex((line) => UNITTEST_HEADER.test(line));
  if (firstReport > 0) return readTracebacks(lines.slice(firstReport));
  const isRunner = firstReport === 0 || lines.some((line) => ASSERTIONS_SUMMARY.test(line));
  return isRunner ? errors.map(withHeader) : errors.reverse();
}

/** The stored text must name the test, or reading it again would give another fingerprint. */
function withHeader(error: PrintedError): PrintedError {
  return error.test ? { ...error, output: `FAIL: ${error.test} (unittest)\n${error.output}` } : error;
}
