import { type Ending, type Execution, type Failure, succeeded, type TestCounts, type Verdict } from "@reflexion/core";
import { firstInParts } from "@reflexion/syntax";
import { byCause } from "./causes.ts";
import { countsIn } from "./counts.ts";
import { deprecationsIn } from "./deprecations.ts";
import { errorsIn } from "./diagnose.ts";
import type { Expectation } from "./expectation.ts";
import type { Reading } from "./failures.ts";
import { falsePass } from "./false-pass.ts";
import { readFindings } from "./findings.ts";
import { logLines } from "./log-lines.ts";
import { brokenPackageIn, missingPackageIn, missingProgramIn } from "./obstacles.ts";
import { endingFailure, ownFailure } from "./unread.ts";

/** An exit code of zero is needed for a pass, and is not enough for one. */
export function judge(execution: Execution, expectation: Expectation, reading: Reading): Verdict {
  const lines = logLines(execution.output);
  const counts = countsIn(lines, reading.languages);
  const observed = { counts, stdout: execution.stdout, durationMs: execution.durationMs };

  if (!succeeded(execution) || reportsFailure(counts)) {
    const failures = failuresIn(execution.ending, lines, expectation, reading);
    // Once the starting files have run, whatever is missing was asked for by a change.
    const obstacle = expectation.baseline
      ? undefined
      : (missingProgramIn(execution.ending, lines, expectation) ??
        missingPackageIn(failures, expectation, reading) ??
        brokenPackageIn(failures, expectation, reading));
    return obstacle ?? { kind: "failed", failures, ...observed };
  }

  const fault = falsePass(lines, counts, expectation, reading);
  if (fault) return { kind: "failed", failures: [ownFailure("logic", fault.type, fault.reason, lines)], ...observed };
  const findings = readFindings(lines);
  const [first, ...others] = [
    ...unwantedDeprecations(lines, expectation, reading),
    ...findings.filter(({ category }) => expectation.failOn?.includes(category)),
  ];
  if (first) return { kind: "failed", failures: [first, ...others], ...observed };
  const evidence = expectation.tests ?? (counts?.passed ? "tests" : "exit-code");
  return { kind: "passed", evidence, findings, ...observed };
}

/** The same, for a change of any width: a pass has to stand with each part of it in view. */
export async function judgeInParts(
  execution: Execution,
  expectation: Expectation,
  reading: Reading,
  signal: AbortSignal,
): Promise<Verdict> {
  const { change } = expectation;
  if (!change?.paths || !succeeded(execution)) return judge(execution, expectation, reading);
  let pass: Verdict | undefined;
  const refusal = await firstInParts(change.paths, signal, (paths) => {
    const verdict = judge(execution, { ...expectation, change: { ...change, paths } }, reading);
    if (verdict.kind !== "passed") return verdict;
    pass = verdict;
    return undefined;
  });
  return refusal ?? pass ?? judge(execution, expectation, reading);
}

/** A pipe or a wrapper can lose the exit code. A passing test may print a compiler's error as its data. */
function reportsFailure(counts: TestCounts | null): boolean {
  return counts !== null && (counts.failed + counts.unloaded > 0 || (Boolean(counts.errors) && counts.passed === 0));
}

function failuresIn(
  ending: Ending,
  lines: readonly string[],
  expectation: Expectation,
  reading: Reading,
): [Failure, ...Failure[]] {
  const printed = [...byCause(errorsIn(lines, reading), reading.languages), ...readFindings(lines)];
  const deprecations = unwantedDeprecations(lines, expectation, reading);
  const [first, ...rest] = printed;
  return ending.kind === "exited" && first
    ? [first, ...rest, ...deprecations]
    : [endingFailure(ending, lines, expectation.command), ...printed, ...deprecations];
}

function unwantedDeprecations(lines: readonly string[], { failOn }: Expectation, reading: Reading): Failure[] {
  return failOn?.includes("deprecation") ? byCause(deprecationsIn(lines, reading), reading.languages) : [];
}
