import type { Frame, PrintedError } from "@reflexion/core";
import { linesOf } from "../lines.ts";
import { frameAt, readExceptionLine, readFileLine } from "./frames.ts";

const SECTION = /^_+ (?!_ )(.+?) _+$|^ImportError while loading (conftest)/;
const ENDS_SECTION = /^(?:={3,}|-{3,} Captured|!{3,})/;
const CHAINED = /^(?:During handling of the above exception|The above exception was the direct cause)/;
const LOCATION = /^(\S.*?\.py|<[^>]+>):(\d+):(?: in (\S+)| \w*)?$/;

/** One error for each section of pytest's report. */
export function readPytestErrors(output: string): PrintedError[] {
  const sections: { title: string; lines: string[] }[] = [];
  let current: string[] | undefined;
  for (const line of linesOf(output)) {
    const header = SECTION.exec(line);
    if (header) {
      current = [];
      sections.push({ title: header[1] ?? header[2] ?? "", lines: current });
    }
    if (ENDS_SECTION.test(line)) current = undefined;
    current?.push(line);
  }
  return sections.flatMap(({ title, lines }) => readSection(title, lines) ?? []);
}

function readSection(title: string, section: string[]): PrintedError | undefined {
  const lines = section.slice(section.findLastIndex((line) => CHAINED.test(line)) + 1);
  const explanation = lines.filter((line) => /^E(?: |$)/.test(line)).map((line) => line.slice(1).trim());
  const exception = readExplanation(explanation);
  if (!exception) return undefined;
  return {
    ...exception,
    frames: lines.flatMap((line) => readFrame(line) ?? []),
    test: /^(?:ERROR collecting|conftest)/.test(title) ? null : title.replace(/^ERROR at \w+ of /, ""),
    output: section.join("\n").trim(),
  };
}

function readFrame(line: string): Frame | undefined {
  const [, file, number, name] = LOCATION.exec(line) ?? [];
  if (file && number && !/^[E>] /.test(line)) return frameAt(file, number, name);
  // A syntax error's place is part of the explanation.
  return line.startsWith("E ") ? readFileLine(line.slice(1)) : undefined;
}

/** The `E` lines. A rewritten assertion has no type, and a syntax error comes after its echoed source. */
function readExplanation(lines: string[]): { type: string; message: string } | undefined {
  const [first] = lines;
  if (first === undefined) return undefined;
  if (first.startsWith("assert ")) return { type: "AssertionError", message: lines.join("\n") };
  const start = readFileLine(first) ? lines.length - 1 : 0;
  const exception = readExceptionLine(lines[start] ?? "") ?? { type: "Error", message: first };
  return { type: exception.type, message: [exception.message, ...lines.slice(start + 1)].join("\n").trim() };
}
