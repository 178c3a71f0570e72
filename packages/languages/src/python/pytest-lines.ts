import type { PrintedError } from "@reflexion/core";
import { frameAt } from "./frames.ts";
import { readExplanation } from "./pytest.ts";

// pytest's reports of one line to a failure.

const ONE_LINE = /^(\S.*?\.py):(\d+): (.+)$/;

const IS_EXPLANATION = /^(?:assert |(?:[\w.]*(?:Error|Exception)|Failed): )/;

const SUMMARY_LINE = /^(?:FAILED|ERROR) (\S+?\.py)(?:::(\S+))? - (.+)$/;

/** `--tb=line` gives each failure's innermost place. The summary names their tests, in the same order. */
export function readPytestLines(lines: readonly string[]): PrintedError[] {
  const summaries = lines.filter((line) => /^FAILED \S+::/.test(line));
  const found = lines.flatMap((line, index) => {
    const [, file, number, said = ""] = ONE_LINE.exec(line) ?? [];
    // From pytest 9 on, the line above repeats it. Before that, only its words show that it is an error.
    const above = lines[index - 1] ?? "";
    const isRepeated = above === `E   ${said}`;
    const exception = file && (isRepeated || IS_EXPLANATION.test(said)) ? readExplanation([said]) : undefined;
    if (!file || !number || !exception) return [];
    return { ...exception, frames: [frameAt(file, number, undefined)], line: isRepeated ? `${above}\n${line}` : line };
  });
  return found.map(({ line, ...error }, index) => {
    const summary = summaries.length === found.length ? (summaries[index] ?? "") : "";
    const test = /::(.+?)(?: - |$)/.exec(summary)?.[1]?.replaceAll("::", ".") ?? null;
    return { ...error, test, output: `${line}\n${summary}`.trim() };
  });
}

/** All that is left under `--tb=no`, or of a log's last lines. */
export function readPytestSummary(lines: readonly string[]): PrintedError[] {
  return lines.flatMap((line) => {
    const [, file, test, explanation] = SUMMARY_LINE.exec(line) ?? [];
    const exception = file && explanation ? readExplanation([explanation]) : undefined;
    return exception ? [{ ...exception, frames: [], test: test?.replaceAll("::", ".") ?? null, output: line }] : [];
  });
}
