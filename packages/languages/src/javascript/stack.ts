import type { Frame, PrintedError } from "@reflexion/core";
import { indentOf, linesOf, takeWhile } from "../lines.ts";

const HEADER = /^\s*(?:Uncaught )?((?:[A-Z]\w*)?(?:Error|Exception))(?: \[\w+\])?(?:: (.*))?$/;
const LIBRARY = /^node:|^internal\/|[\\/]node_modules[\\/]|^<|\.reflexion\//;
const STACK_LINE = /^\s+at /;

/** Errors as V8 prints them: a header, more of the message, and `at` lines. */
export function readStackTraces(output: string): PrintedError[] {
  const lines = linesOf(output);
  const errors: PrintedError[] = [];
  for (const [index, line] of lines.entries()) {
    const [, type, firstLine = ""] = HEADER.exec(line) ?? [];
    if (!type) continue;
    const rest = takeWhile(lines, index + 1, (next) => !STACK_LINE.test(next) && !HEADER.test(next), 40);
    const stack = takeWhile(lines, index + 1 + rest.length, (next) => STACK_LINE.test(next));
    if (stack.length === 0) continue;
    const echo = echoedSource(lines, index);
    const unindented = rest.map((next) => next.slice(Math.min(indentOf(line), indentOf(next))));
    errors.push({
      type,
      message: [firstLine, ...unindented].join("\n").trim(),
      frames: withEchoedPlace(readFrames(stack), echo?.frame),
      test: /^\s*✖ (.*?)(?: \([\d.]+ms\))?$/.exec(lines[index - 1] ?? "")?.[1] ?? null,
      output: lines.slice(echo?.start ?? index, index + 1 + rest.length + stack.length).join("\n"),
    });
  }
  return errors;
}

/** A stack's lines, innermost first, as frames, outermost first. */
export function readFrames(stack: readonly string[]): Frame[] {
  return stack.flatMap((line) => readFrame(line) ?? []).reverse();
}

function readFrame(line: string): Frame | undefined {
  const text = line.trim().replace(/^(?:at )?(?:async )?| \{$/g, "");
  const [, name, place = text] = /^(.*?) \((.*)\)$/.exec(text) ?? [];
  const [, file, number, column] = /^(.+):(\d+):(\d+)$/.exec(place) ?? [];
  return file ? { ...frameAt(file, Number(number)), column: Number(column), function: name } : undefined;
}

function frameAt(location: string, line: number): Frame {
  const file = location.startsWith("file://") ? decodePath(location.slice("file://".length)) : location;
  return { file, line, own: !LIBRARY.test(file) };
}

function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Above an uncaught error, Node prints its place, the source line and a caret. */
function echoedSource(lines: readonly string[], header: number): { start: number; frame: Frame } | undefined {
  for (let start = header - 3; start >= Math.max(0, header - 5); start--) {
    const [, file, line] = /^((?:file:\/\/|\/|[A-Z]:\\).+):(\d+)$/.exec(lines[start] ?? "") ?? [];
    if (file) return { start, frame: frameAt(file, Number(line)) };
  }
  return undefined;
}

/** A syntax error's stack is all Node's own: only the echo says where it is. */
function withEchoedPlace(frames: Frame[], echoed: Frame | undefined): Frame[] {
  const isKnown = frames.some(({ file, line }) => file === echoed?.file && line === echoed.line);
  return echoed && !isKnown ? [...frames, echoed] : frames;
}
