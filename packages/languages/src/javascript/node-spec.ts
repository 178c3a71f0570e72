import type { PrintedError } from "@reflexion/core";
import { type Section, sectionsOf, textOf } from "../lines.ts";
import { frameAt } from "./frames.ts";
import { FILE_FAILED } from "./node-test.ts";
import { readStackTraces, SPEC_FAILURE } from "./stack.ts";

const TEST_AT = /^test at (.+):(\d+):\d+$/;

/** The spec reporter's recap of failing tests. From Node 22 on, their errors are printed nowhere else. */
export function readSpecErrors(lines: readonly string[]): PrintedError[] {
  const crashes = crashesIn(lines);
  return sectionsOf(lines, TEST_AT, /^(?!✖ )\S/).flatMap((section) => {
    const [title = ""] = section.body;
    const test = SPEC_FAILURE.exec(title)?.[1];
    if (test === undefined) return [];
    if (!FILE_FAILED.test(title)) return readFailedTest(section, test) ?? [];
    const error = crashes.get(title) ?? readFailedTest(section, test);
    return error ? { ...error, test: null, unloaded: test } : [];
  });
}

/** A file that crashed left its error just above its result, and the recap says only that it failed. */
function crashesIn(lines: readonly string[]): Map<string, PrintedError | undefined> {
  const crashes = new Map<string, PrintedError | undefined>();
  let start = 0;
  for (const [index, line] of lines.entries()) {
    if (!/^\s*[✔✖▶] /.test(line)) continue;
    if (FILE_FAILED.test(line) && !crashes.has(line))
      crashes.set(line, readStackTraces(lines.slice(start, index)).at(-1));
    start = index + 1;
  }
  return crashes;
}

function readFailedTest(section: Section, test: string): PrintedError | undefined {
  const [, file = "", line] = section.header;
  const [traced] = readStackTraces(section.body);
  const said = section.body
    .slice(1)
    .join("\n")
    .trim()
    .replace(/^'(.*)'$/, "$1");
  if (/^\d+ subtests? failed$|^test did not finish before its parent/.test(said)) return undefined;
  const error = traced ?? { type: "Error", message: said, frames: [] };
  const frames = error.frames.some(({ own }) => own) ? error.frames : [frameAt(file, Number(line)), ...error.frames];
  return { ...error, frames, test, output: textOf(section) };
}
