import { posix } from "node:path";
import { type Frame, inTurn, type PrintedError } from "@reflexion/core";
import { echoOf, indentOf, takeWhile } from "../lines.ts";
import { frameAt, readFrames, STACK_LINE } from "./frames.ts";

const HEADER = inTurn(
  /^\s*(\[cause\]: |Caused by: )?/,
  /(?:Uncaught (?:\(in promise\) )?|Exception during run: |⨯ |cause: )?/,
  /((?:[A-Z]\w*)?(?:Error|Exception))(?: \[\w+\])?(?:: (.*))?$/,
);
export const SPEC_FAILURE = /^\s*✖ (.*) \([\d.]+ms\)$/;

/** Errors as V8 prints them: a header, more of the message, and `at` lines. */
export function readStackTraces(lines: readonly string[]): PrintedError[] {
  const errors: PrintedError[] = [];
  for (const [index, line] of lines.entries()) {
    const [, isCause, type, firstLine = ""] = HEADER.exec(line) ?? [];
    const error = type ? readTrace(lines, index, type, firstLine) : undefined;
    if (!error) continue;
    const wrapper = isCause ? errors.pop() : undefined;
    errors.push(wrapper ? { ...wrapper, cause: error, output: `${wrapper.output}\n${error.output}` } : error);
  }
  return errors;
}

export function readLoneError(line: string): { type: string; message: string } | undefined {
  const [, , type, message] = HEADER.exec(line) ?? [];
  if (type && message) return { type, message };
  return /^FATAL ERROR: .*out of memory/.test(line)
    ? { type: "FatalError", message: "JavaScript heap out of memory" }
    : undefined;
}

function readTrace(lines: readonly string[], index: number, type: string, firstLine: string): PrintedError | undefined {
  const rest = takeWhile(lines, index + 1, (next) => !STACK_LINE.test(next) && !HEADER.test(next), 60);
  const stack = takeWhile(lines, index + 1 + rest.length, (next) => STACK_LINE.test(next));
  // A stack follows its message at once, or after an assertion's comparison or a list of requiring files.
  const isAttached = rest.length < 12 || type === "AssertionError" || rest[0] === "Require stack:";
  if (stack.length === 0 || !isAttached) return undefined;
  const echo = echoedSource(lines, index);
  const indent = indentOf(lines[index] ?? "");
  const message = [firstLine, ...rest.map((next) => next.slice(Math.min(indent, indentOf(next))))].join("\n").trim();
  const test = SPEC_FAILURE.exec(lines[index - 1] ?? "")?.[1] ?? null;
  const output = lines
    .slice(echo?.start ?? (test ? index - 1 : index), index + 1 + rest.length + stack.length)
    .join("\n");
  return withImporter({ type, message, frames: withEchoedPlace(readFrames(stack), echo?.frame), test, output });
}

/** Above an uncaught error, Node prints its place, the source line and a caret. */
function echoedSource(lines: readonly string[], header: number): { start: number; frame: Frame } | undefined {
  for (let start = header - 3; start >= Math.max(0, header - 5); start--) {
    const [, file, line] = /^((?:file:\/\/|\/|[A-Z]:\\).+):(\d+)$/.exec(lines[start] ?? "") ?? [];
    if (!file) continue;
    const carets = lines[start + 2] ?? "";
    const echo = echoOf(lines[start + 1] ?? "", carets);
    const column = echo.marked ? indentOf(carets) + 1 : undefined;
    return { start, frame: { ...frameAt(file, Number(line)), column, ...echo } };
  }
  return undefined;
}

/** A syntax error's stack is all Node's own: only the echo says where it is. */
function withEchoedPlace(frames: Frame[], echoed: Frame | undefined): Frame[] {
  if (!echoed) return frames;
  const known = frames.findLastIndex(({ file, line }) => file === echoed.file && line === echoed.line);
  return known < 0 ? [...frames, echoed] : frames.with(known, { ...echoed, ...frames[known] });
}

/** An ES module that cannot be loaded has no frame in the file that asked for it, so the message has to serve. */
export function withImporter(error: PrintedError): PrintedError {
  const [, wanted, importer] =
    /^[^']*'([^']+)'.* imported from '?([^'\n]+)/.exec(error.message) ??
    /^Cannot find (?:module|package) '([^']+)' from '(\/[^']+)'/.exec(error.message) ??
    /^Module "(file:[^"]+)"/.exec(error.message) ??
    [];
  if (!wanted || error.frames.some(({ own }) => own)) return error;
  const frames = importer ? [...error.frames, frameAt(importer, 1)] : error.frames;
  return { ...error, frames, lineHolds: posix.basename(wanted) };
}
