import type { Frame, PrintedError } from "@reflexion/core";
import { echoOf, indentOf, type Section, sectionsOf, textOf } from "../lines.ts";
import { CHAINED, frameAt, readExceptionLine, readFileLine, wraps } from "./frames.ts";

const SECTION = /^_+ (?!_ )(.+) _+$|^ImportError while loading (conftest)/;
const ENDS_SECTION = /^(?:={3,}|-{3,} Captured|!{3,}|\d+ (?:failed|passed|error))/;
const LOCATION = /^(?![E>] )(\S.*?\.(?:py|pyx|pxi)|<[^>]+>):(\d+):(?: in (\S+)| \w*)?$/;

/** One error for each section of pytest's report. */
export function readPytestErrors(lines: readonly string[]): PrintedError[] {
  return sectionsOf(lines, SECTION, ENDS_SECTION).flatMap((section) => readSection(section) ?? []);
}

/** One failure's report, copied without its title. */
export function readPytestExcerpt(lines: readonly string[]): PrintedError[] {
  const isReport = lines.length < 400 && lines.some((line) => LOCATION.test(line));
  const error = isReport ? readChain(lines, null, lines.join("\n").trim()) : undefined;
  return error ? [error] : [];
}

function readSection(section: Section): PrintedError | undefined {
  const title = section.header[1] ?? section.header[2] ?? "";
  const test = /^(?:ERROR collecting|conftest)/.test(title) ? null : title.replace(/^ERROR at \w+ of /, "");
  const error = readChain(section.body, test, textOf(section)) ?? readBareMessage(section, test);
  return error && { ...error, unloaded: /^ERROR collecting (.+\.py)$/.exec(title)?.[1] };
}

/** pytest's own complaints about a test, and `fail(pytrace=False)`, are words alone. The summary cuts them short. */
function readBareMessage(section: Section, test: string | null): PrintedError | undefined {
  const message = section.body.join("\n").trim();
  if (!message || section.body.some((line) => LOCATION.test(line) || readFileLine(line))) return undefined;
  return { type: "Failed", message, frames: [], test, output: textOf(section) };
}

function readChain(body: readonly string[], test: string | null, output: string): PrintedError | undefined {
  let error: PrintedError | undefined;
  for (const { link, lines } of chainOf(body)) {
    const explanation = lines.filter((line) => /^E(?: |$)/.test(line)).map((line) => line.slice(1).trim());
    const exception = readExplanation(explanation);
    const frames = readFrames(lines);
    if (exception) error = { ...exception, frames, test, output, cause: wraps(link, frames) ? error : undefined };
  }
  return error;
}

function chainOf(body: readonly string[]): { link: string; lines: string[] }[] {
  const chain = [{ link: "", lines: [] as string[] }];
  for (const line of body) {
    if (CHAINED.test(line)) chain.push({ link: line, lines: [] });
    else chain.at(-1)?.lines.push(line);
  }
  return chain;
}

/** A long entry gives its function's source and then its place. A short one gives its place and then one line. */
function readFrames(lines: readonly string[]): Frame[] {
  const frames: Frame[] = [];
  let entry: Partial<Frame> = {};
  for (const [index, line] of lines.entries()) {
    const [, file, number, name] = LOCATION.exec(line) ?? [];
    const syntaxError = line.startsWith("E ") ? readFileLine(line.slice(1)) : undefined;
    if (file && number) {
      const echo = name ? echoOf(lines[index + 1] ?? "", lines[index + 2]) : entry;
      frames.push({ ...frameAt(file, number, name), ...echo });
      entry = {};
    } else if (syntaxError) {
      frames.push({ ...syntaxError, ...echoOf(lines[index + 1]?.slice(1) ?? "", lines[index + 2]?.slice(1)) });
    } else if (line.startsWith("> ")) {
      const source = ` ${line.slice(1)}`;
      entry = { function: indentOf(source) > 4 ? entry.function : "<module>", ...echoOf(source, lines[index + 1]) };
    } else if (!entry.source) {
      entry.function = /^ {4}(?:async )?def (\w+)/.exec(line)?.[1] ?? entry.function;
    }
  }
  return frames;
}

/** The `E` lines. A rewritten assertion has no type, and a syntax error comes after its echoed source. */
export function readExplanation(lines: string[]): { type: string; message: string } | undefined {
  const [first] = lines;
  if (first === undefined) return undefined;
  if (first.startsWith("assert ")) return { type: "AssertionError", message: lines.join("\n") };
  const start = readFileLine(first) ? lines.length - 1 : 0;
  const exception = readExceptionLine(lines[start] ?? "") ?? { type: "Error", message: first };
  return { type: exception.type, message: [exception.message, ...lines.slice(start + 1)].join("\n").trim() };
}
