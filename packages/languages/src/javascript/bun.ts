import type { PrintedError, TestCounts } from "@reflexion/core";
import { countsOf, tally } from "../counts.ts";
import { readReport } from "./report.ts";
import { readLoneError, withImporter } from "./stack.ts";

const RAN = /^Ran \d+ tests? across \d+ files?\./;
const TOTAL = /^ +\d+ (?:pass|fail|skip|todo|errors?)$/;
const FILE = /^(\S+\.[cm]?[jt]sx?):$/;
const RESULT = /^(?:\((pass|fail|skip|todo)\)|(✗)|[✓»]) (.+?)(?: \[[\d.]+m?s\])?$/;
const UNHANDLED = "# Unhandled error between tests";

export function readBunCounts(lines: readonly string[]): TestCounts[] {
  if (!lines.some((line) => RAN.test(line))) return [];
  const count = tally(lines.filter((line) => TOTAL.test(line)));
  // A file that failed to load is counted as an error, and again as a failed test.
  const unloaded = count("error", "errors");
  const failed = Math.max(0, count("fail") - unloaded);
  return [countsOf({ passed: count("pass"), failed, skipped: count("skip", "todo"), unloaded })];
}

/** Bun prints a test's error above its result. */
export function readBunErrors(lines: readonly string[]): PrintedError[] {
  if (!lines.some((line) => RAN.test(line) || line.startsWith("(fail) ") || line === UNHANDLED)) return [];
  const errors: PrintedError[] = [];
  let file: string | undefined;
  let above: string[] = [];
  for (const line of lines) {
    const [result, status, cross, test = null] = RESULT.exec(line) ?? [];
    const endsUnhandled = /^-{20,}$/.test(line) && above[0] === UNHANDLED && above.length > 1;
    if (line === UNHANDLED) above = [];
    above.push(line);
    const error = status === "fail" || cross || endsUnhandled ? errorIn(above, test) : undefined;
    if (error) errors.push(endsUnhandled ? { ...error, unloaded: file } : error);
    file = FILE.exec(line)?.[1] ?? file;
    if (result || endsUnhandled || FILE.test(line)) above = [];
  }
  return errors;
}

function errorIn(lines: readonly string[], test: string | null): PrintedError | undefined {
  const start = lines.findLastIndex((line) => line.startsWith("error: ") || readLoneError(line));
  if (start < 0) return undefined;
  const [first = "", ...rest] = lines.slice(start, -1);
  return withImporter({
    ...readReport([first.replace(/^error: /, ""), ...rest]),
    test,
    output: lines.join("\n").trim(),
  });
}
