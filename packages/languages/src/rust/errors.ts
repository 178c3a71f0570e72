import type { Frame, PrintedError } from "@reflexion/core";
import { echoOf, type Section, sectionsOf, takeWhile, textOf } from "../lines.ts";

const DIAGNOSTIC = /^error(?:\[(E\d+)\])?: (.*)$/;
const ENDS_DIAGNOSTIC = /^(?:$|warning|Some errors|For more information)/;
const PLACE = /^\s*--> (.+):(\d+):(\d+)$/;
const CARGO_FAULT = /^(?:no matching package|failed to (?:download|get|parse manifest|select a version))/;

const PANIC = /^thread '(.*?)' (?:\(\d+\) )?(?:panicked at (.+):(\d+):(\d+):|(has overflowed its stack))$/;
const OLD_PLACE = /^(.*)', ([^']+\.rs:\d+)(:\d+)?$/;
const ENDS_PANIC = /^(?:---- |failures:|test |error: |note: )/;
const BACKTRACE_PLACE = /^\s+at (.+):(\d+):(\d+)$/;
const RETURNED_ERROR = /^---- (\S+) stdout ----$/;

const STANDARD_LIBRARY = /^\/rustc\/|[\\/]rustlib[\\/]|^library[\\/]/;
const CRATES = /[\\/](?:registry[\\/]src|git[\\/]checkouts)[\\/]|(?:^|\/)\.reflexion\/(?!\.\.)/;

export function readErrors(output: readonly string[]): PrintedError[] {
  const lines = withNewPanicLines(output);
  const diagnostics = sectionsOf(lines, DIAGNOSTIC, ENDS_DIAGNOSTIC).flatMap(
    (section) => readDiagnostic(section) ?? [],
  );
  return [...diagnostics, ...sectionsOf(lines, PANIC, ENDS_PANIC).map(readPanic), ...readReturnedErrors(lines)];
}

/** Before Rust 1.73 the message came first, in quotes, and the place at the end of its last line. */
function withNewPanicLines(output: readonly string[]): string[] {
  const lines: string[] = [];
  for (let index = 0; index < output.length; index++) {
    const line = output[index] ?? "";
    const [, thread, first] = /^(thread '.*?' panicked at )'(.*)$/.exec(line) ?? [];
    const rest = thread ? [first ?? "", ...output.slice(index + 1, index + 20)] : [];
    const last = rest.findIndex((text) => OLD_PLACE.test(text));
    if (last < 0) {
      lines.push(line);
      continue;
    }
    const [, end = "", place, column = ":1"] = OLD_PLACE.exec(rest[last] ?? "") ?? [];
    lines.push(`${thread}${place}${column}:`, ...rest.slice(0, last), end);
    index += last;
  }
  return lines;
}

export function isPlumbing({ file }: Frame): boolean {
  return STANDARD_LIBRARY.test(file);
}

/** The message is the header, then the label under the carets, then the help. */
function readDiagnostic(section: Section): PrintedError | undefined {
  const { header, body } = section;
  const [, code, first = ""] = header;
  const [, file, line, column] = PLACE.exec(body[0] ?? "") ?? [];
  // Many programs print "error:", and cargo ends with lines of that form which only sum up.
  if (!code && !file && !CARGO_FAULT.test(first)) return undefined;
  const { label, ...echo } = readUnderline(body, line);
  const frames = file ? [{ ...frameAt(file, line, column), ...echo }] : [];
  const help = body.flatMap(
    (text) => /^\s*(?:= )?(help: .*)|^\s*\d+ \+ (use .*;)$/.exec(text)?.slice(1).join("") ?? [],
  );
  const message = [first, label, ...help].filter(Boolean).join("\n");
  return { type: code ?? "compile", message, frames, test: null, output: textOf(section) };
}

function readUnderline(body: readonly string[], line: string | undefined): Partial<Frame> & { label?: string } {
  const index = body.findIndex((text) => text.trimStart().startsWith(`${line} |`));
  if (index < 0) return {};
  const [source = "", below = ""] = body.slice(index, index + 2).map((text) => text.slice(text.indexOf("|") + 1));
  const [, before = "", carets = ""] = /^([^^]*)(\^+)/.exec(below) ?? [];
  // Where several spans share a line, the labels hang below it.
  const hanging = takeWhile(body, index + 1, (text) => /^\s+\|/.test(text)).map((text) =>
    text.replace(/^[\s|^_-]+/, ""),
  );
  const label = hanging.find((text) => text.includes(", found ")) ?? hanging.find(Boolean);
  return { ...echoOf(source, " ".repeat(before.length) + carets), label };
}

function readPanic(section: Section): PrintedError {
  const [, thread = "", file, line, column, overflow] = section.header;
  const text = takeWhile(section.body, 0, (next) => next !== "" && next !== "stack backtrace:", 20);
  const place = file ? frameAt(file, line, column) : undefined;
  // The backtrace, if there is one, gives the callers. The place itself reads the same with or without it.
  const callers = readBacktrace(section.body).filter((frame) => frame.file !== file || frame.line !== place?.line);
  const test = thread === "main" || thread.startsWith("<") ? null : thread;
  const frames = place ? [...callers, place] : callers;
  const output = [section.header.input, ...text].join("\n");
  return { type: "panic", message: overflow ?? text.join("\n"), frames, test, output };
}

function readBacktrace(body: readonly string[]): Frame[] {
  const frames = body.flatMap((text) => {
    const [, file, line, column] = BACKTRACE_PLACE.exec(text) ?? [];
    return file && !STANDARD_LIBRARY.test(file) ? [frameAt(file.replace(/^\.\//, ""), line, column)] : [];
  });
  return frames.reverse();
}

/** A test that returned an `Err`, or that should have panicked. */
function readReturnedErrors(lines: readonly string[]): PrintedError[] {
  return sectionsOf(lines, RETURNED_ERROR, /^failures:/)
    .filter(({ body }) => !body.some((line) => PANIC.test(line) || DIAGNOSTIC.test(line)))
    .map((section) => {
      const message = section.body.join("\n").trim();
      return { type: "TestFailure", message, frames: [], test: section.header[1] ?? null, output: textOf(section) };
    });
}

function frameAt(file: string, line: string | undefined, column: string | undefined): Frame {
  return { file, line: Number(line), column: Number(column), own: !STANDARD_LIBRARY.test(file) && !CRATES.test(file) };
}
