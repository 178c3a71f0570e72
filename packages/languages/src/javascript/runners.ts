import { posix } from "node:path";
import type { PrintedError, TestCounts } from "@reflexion/core";
import { countsOf, tally } from "../counts.ts";
import { countMatching, type Section, sectionsOf, textOf } from "../lines.ts";
import { frameAt } from "./frames.ts";
import { readReport } from "./report.ts";
import { readLoneError, withImporter } from "./stack.ts";

// vitest and jest: each prints a titled section for a failure, with a frame of source inside it.

const VITEST_RUN = /^ ?RUN +v[\d.]+ (.+)$/;
const VITEST_FAILURE = /^ ?FAIL {2}(?:\|?\S+\|? +)??\S+(?: > (.+)| \[ (.+) \])$/;
const VITEST_UNLOADED = /^ ?FAIL {2}.* \[ .+ \]$/;
const VITEST_TOTALS = /^ +Tests {2}(?:\d+ \w+.* \(\d+\)|no tests)$/;
const JEST_FAILURE = /^ {2}● (?!Console$)(.+)$/;
const JEST_FILE = /^ ?FAIL .*?(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
const JEST_UNLOADED = "Test suite failed to run";
const JEST_TOTALS = /^Tests: +.*\d+ total$/;

export function readVitestErrors(lines: readonly string[]): PrintedError[] {
  // Paths are relative to where vitest ran, which in a monorepo differs from package to package.
  const runs = sectionsOf(lines, VITEST_RUN, /^ +Duration /);
  if (runs.length === 0) return vitestErrorsIn(lines);
  return runs.flatMap(({ header: [, root = ""], body }) => vitestErrorsIn(body).map((error) => under(root, error)));
}

function vitestErrorsIn(lines: readonly string[]): PrintedError[] {
  const errors: PrintedError[] = [];
  let titles: RegExpExecArray[] = [];
  for (const section of sectionsOf(lines, VITEST_FAILURE, /^⎯/)) {
    titles.push(section.header);
    // Tests that fail alike share one report, under the last of their titles.
    if (section.body.every((line) => line.trim() === "")) continue;
    const report = section.body.slice(0, 400).join("\n").trimEnd();
    const error = readSection(section, undefined);
    for (const [title, test = null, unloaded] of titles) {
      const shared = { test, output: `${title}\n${report}` };
      if (error) errors.push({ ...error, ...shared, unloaded });
    }
    titles = [];
  }
  return errors;
}

function under(root: string, error: PrintedError): PrintedError {
  if (!root.startsWith("/")) return error;
  const frames = error.frames.map((frame) => (frame.own ? { ...frame, file: posix.resolve(root, frame.file) } : frame));
  return { ...error, frames, unloaded: error.unloaded && posix.resolve(root, error.unloaded) };
}

export function readJestErrors(lines: readonly string[]): PrintedError[] {
  const report = withoutJestRecap(lines);
  return sectionsOf(report, JEST_FAILURE, /^\S/).flatMap((section) => {
    const title = section.header[1];
    if (title !== JEST_UNLOADED) return readSection(section, title) ?? [];
    const error = readSection(section, undefined);
    return error ? [{ ...error, unloaded: JEST_FILE.exec(report[section.index - 1] ?? "")?.[1] }] : [];
  });
}

function withoutJestRecap(lines: readonly string[]): readonly string[] {
  const recap = lines.indexOf("Summary of all failing tests");
  return recap < 0 ? lines : lines.slice(0, recap);
}

function readSection(section: Section, test: string | undefined): PrintedError | undefined {
  const report = section.body.map((line) => line.replace(/^ {4}(?! *(?:at |[>\d|]))/, ""));
  const start = Math.max(
    report.findIndex(readLoneError),
    report.findIndex((line) => line.trim() !== ""),
  );
  if (start < 0) return undefined;
  const causeAt = report.findIndex((line, index) => index > start && /^\s*(?:Caused by: |Cause:$)/.test(line));
  const [own, cause] = causeAt < 0 ? [report.slice(start)] : [report.slice(start, causeAt), report.slice(causeAt)];
  const shared = { test: test ?? null, output: textOf(section) };
  const error = { ...readReport(own), ...shared, cause: cause && { ...readReport(cause), ...shared } };
  return withImporter(withUnparsedFile(error, report.slice(0, start)));
}

/** Jest names a file that it could not parse above the error, and its stack has only the file that asked for it. */
function withUnparsedFile(error: PrintedError, above: readonly string[]): PrintedError {
  const place = above.map((line) => /^\s*((?:\/|[A-Z]:\\).+):(\d+)$/.exec(line)).findLast(Boolean);
  if (!place?.[1] || error.type !== "SyntaxError") return error;
  return { ...error, frames: [...error.frames, frameAt(place[1], Number(place[2]))] };
}

/** `Tests  2 failed | 1 passed (3)` and `Tests: 2 failed, 1 passed, 3 total`. Several runs add up. */
export function readRunnerCounts(lines: readonly string[]): TestCounts[] {
  const summaries = lines.filter((line) => VITEST_TOTALS.test(line) || JEST_TOTALS.test(line));
  if (summaries.length === 0) return [];
  const count = tally(summaries);
  const unloaded =
    countMatching(lines, VITEST_UNLOADED) +
    withoutJestRecap(lines).filter((line) => line.endsWith(JEST_UNLOADED)).length;
  return [countsOf({ passed: count("passed"), failed: count("failed"), skipped: count("skipped", "todo"), unloaded })];
}
