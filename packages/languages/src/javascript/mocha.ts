import type { PrintedError, TestCounts } from "@reflexion/core";
import { countsOf, tally } from "../counts.ts";
import { sectionsOf, textOf } from "../lines.ts";
import { STACK_LINE } from "./frames.ts";
import { readReport } from "./report.ts";
import { withImporter } from "./stack.ts";

const PASSING = /^ {2}\d+ passing \(\d+\w+\)$/;
const FAILURE = /^ {2}\d+\) (.+)$/;

/** `2 passing (9ms)`, and under it those that are pending and failing. Several runs add up. */
export function readMochaCounts(lines: readonly string[]): TestCounts[] {
  return sectionsOf(lines, PASSING, /^(?! {2}\d+ (?:pending|failing)$)/).map((summary) => {
    const count = tally([textOf(summary)]);
    return countsOf({ passed: count("passing"), failed: count("failing"), skipped: count("pending") });
  });
}

/** The numbered failures after the summary. A title takes a line for each suite, and ends with a colon. */
export function readMochaErrors(lines: readonly string[]): PrintedError[] {
  const summary = lines.findIndex((line) => /^\s*\d+ failing$/.test(line));
  if (summary < 0) return [];
  return sectionsOf(lines.slice(summary), FAILURE, PASSING).flatMap((whole) => {
    const section = { ...whole, body: reportIn(whole.body) };
    const all = [section.header[1] ?? "", ...section.body];
    const end = all.slice(0, 12).findIndex((line) => line.endsWith(":")) + 1;
    if (end === 0) return [];
    const test = all
      .slice(0, end)
      .map((line) => line.trim())
      .join(" > ")
      .slice(0, -1);
    const report = all.slice(end).map((line) => (STACK_LINE.test(line) ? line : line.replace(/^ {5,6}/, "")));
    const output = `  1 failing\n\n${textOf(section)}`;
    return withImporter({ ...readReport(report), test, output });
  });
}

/** Mocha indents only the first line of a message. So a line at the margin ends a report only after its stack. */
function reportIn(lines: readonly string[]): string[] {
  const stack = lines.findIndex((line) => STACK_LINE.test(line));
  const end = lines.findIndex((line, index) => index > stack && /^\S/.test(line));
  return lines.slice(0, end < 0 ? undefined : end);
}
