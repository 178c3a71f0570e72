import type { TestCounts } from "@reflexion/core";
import { countsOf, tally } from "../counts.ts";
import { countMatching } from "../lines.ts";

const PYTEST_OUTCOME = /\d+ (?:subtests )?(?:x?passed|x?failed|skipped|deselected|errors?|warnings?|rerun)/.source;
const PYTEST_SUMMARY = new RegExp(`^=* ?(?:(?:${PYTEST_OUTCOME}(?:, )?)+|no tests ran) in [\\d.]+ ?s`);

/** `1 failed, 2 passed, 1 error in 0.05s`. Several runs add up. */
export function readPytestCounts(lines: readonly string[]): TestCounts[] {
  // A test that runs pytest itself may show that run's summary among its captured output.
  const summaries = withoutCapturedOutput(lines).filter((line) => PYTEST_SUMMARY.test(line));
  const count = summaries.length > 0 ? tally(summaries) : tallyOfProgress(lines);
  if (!count) return [];
  const unloaded = Math.max(
    countMatching(lines, /^_+ ERROR collecting /),
    countMatching(lines, /^ERROR [^\s:]+\.py(?: |$)/),
  );
  // pytest counts these on top of the test that they belong to.
  const countedTwice = countMatching(lines, /^_+ ERROR at teardown of |^SUBFAIL\w*[[(].* \S+::/);
  const failed = Math.max(0, count("failed", "error", "errors") - unloaded - countedTwice);
  return [countsOf({ passed: count("passed"), failed, skipped: count("skipped", "xfailed", "xpassed"), unloaded })];
}

const PROGRESS = /^([.FEsxX]+)(?: +\[ *(\d+%|\d+\/\d+)\])?$/;
const MARKS = { passed: ".", failed: "F", errors: "E", skipped: "s", xfailed: "x", xpassed: "X" };

/** Under -qq there is no summary, and a mark for each test. A run that did not reach its end, or say why, has no counts. */
function tallyOfProgress(lines: readonly string[]): ReturnType<typeof tally> | undefined {
  const report = lines.findIndex((line) => /^=+ (?:FAILURES|ERRORS|warnings summary|short test summary)/.test(line));
  const rows = lines.slice(0, report < 0 ? undefined : report).flatMap((line) => {
    const [, marks, done] = PROGRESS.exec(line) ?? [];
    return marks ? [{ marks, done }] : [];
  });
  const isStopped = lines.some((line) =>
    /^!+ (?:stopping after \d+ failures|Interrupted: \d+ errors? during)/.test(line),
  );
  if (!isStopped && !/^100%$|^(\d+)\/\1$/.test(rows.at(-1)?.done ?? "")) return undefined;
  const marks = rows.flatMap((row) => (row.done || isStopped ? [row.marks] : [])).join("");
  return tally(Object.entries(MARKS).map(([word, mark]) => `${marks.split(mark).length - 1} ${word}`));
}

function withoutCapturedOutput(lines: readonly string[]): readonly string[] {
  const start = lines.findIndex((line) => /^-+ Captured /.test(line));
  const end = lines.findLastIndex((line) => /^=+ short test summary/.test(line));
  return start >= 0 && end > start ? lines.toSpliced(start, end - start) : lines;
}

/** `Ran 3 tests in 0.001s`, then `OK` or `FAILED (failures=1, errors=1)`. Several runs add up. */
export function readUnittestCounts(lines: readonly string[]): TestCounts[] {
  const runs: TestCounts[] = [];
  let unloaded = 0;
  for (const [index, line] of lines.entries()) {
    if (/^ERROR: \S+ \(unittest\.loader\._FailedTest/.test(line)) unloaded++;
    const ran = /^Ran (\d+) tests? in \S+$/.exec(line)?.[1];
    const ending = ran && lines.slice(index + 1, index + 4).find((next) => /^(?:OK|FAILED|NO TESTS RAN)/.test(next));
    if (!ending) continue;
    runs.push(unittestRun(Number(ran), ending, unloaded));
    unloaded = 0;
  }
  return runs;
}

function unittestRun(ran: number, ending: string, unloaded: number): TestCounts {
  const count = (word: string) => Number(new RegExp(`(?:\\(|, )${word}=(\\d+)`).exec(ending)?.[1] ?? 0);
  // Each subtest is counted, so there can be more failures or skips than tests.
  const broken = Math.min(count("failures") + count("errors"), ran);
  const skipped = Math.min(count("skipped") + count("expected failures"), ran - broken);
  return countsOf({ passed: ran - broken - skipped, failed: Math.max(0, broken - unloaded), skipped, unloaded });
}
