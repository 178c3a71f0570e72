import {
  type Category,
  clip,
  type Ending,
  type Execution,
  type Failure,
  succeeded,
  type TestCounts,
  type Verdict,
} from "@reflexion/core";
import { byCause } from "./causes.ts";
import { countsIn } from "./counts.ts";
import { errorsIn } from "./diagnose.ts";
import type { Expectation } from "./expectation.ts";
import { failureOf, type Reading } from "./failures.ts";
import { falsePass } from "./false-pass.ts";
import { readFindings } from "./findings.ts";
import { logLines } from "./log-lines.ts";
import { missingPackageIn, missingProgramIn } from "./obstacles.ts";

/** An exit code of zero is needed for a pass, and is not enough for one. */
export function judge(execution: Execution, expectation: Expectation, reading: Reading): Verdict {
  const lines = logLines(execution.output);
  const counts = countsIn(lines, reading.languages);
  const observed = { counts, stdout: execution.stdout, durationMs: execution.durationMs };

  if (!succeeded(execution) || reportsFailure(counts)) {
    const failures = failuresIn(execution.ending, lines, reading);
    // Once the starting files have run, whatever is missing was asked for by a change.
    const obstacle = expectation.baseline
      ? undefined
      : (missingProgramIn(execution.ending, lines, expectation) ?? missingPackageIn(failures, expectation, reading));
    return obstacle ?? { kind: "failed", failures, ...observed };
  }

  const fault = falsePass(lines, counts, expectation, reading);
  if (fault) return { kind: "failed", failures: [ownFailure("logic", fault.type, fault.reason, lines)], ...observed };
  const findings = readFindings(lines);
  const [first, ...others] = findings.filter(({ category }) => expectation.failOn?.includes(category));
  if (first) return { kind: "failed", failures: [first, ...others], ...observed };
  const evidence = expectation.tests ?? (counts?.passed ? "tests" : "exit-code");
  return { kind: "passed", evidence, findings, ...observed };
}

/** A pipe or a wrapper can lose the exit code. A passing test may print a compiler's error as its data. */
function reportsFailure(counts: TestCounts | null): boolean {
  return counts !== null && (counts.failed + counts.unloaded > 0 || (Boolean(counts.errors) && counts.passed === 0));
}

function failuresIn(ending: Ending, lines: readonly string[], reading: Reading): [Failure, ...Failure[]] {
  const printed = [...byCause(errorsIn(lines, reading), reading.languages), ...readFindings(lines)];
  const [first, ...rest] = printed;
  return ending.kind === "exited" && first ? [first, ...rest] : [endingFailure(ending, lines), ...printed];
}

function endingFailure(ending: Ending, lines: readonly string[]): Failure {
  switch (ending.kind) {
    case "exited":
      return ownFailure("unknown", "ExitCode", `The command exited with code ${ending.code}.`, lines);
    case "signalled":
      return ownFailure("unknown", "Signal", `The command was ended by ${ending.signal}.`, lines);
    case "timed-out":
      return ownFailure("timeout", "Timeout", `The command was still running after ${ending.seconds} s.`, lines);
    case "over-limit":
      return ownFailure(ending.limit === "memory" ? "memory" : "io", "OverLimit", ending.detail, lines);
    case "not-started":
      return ownFailure("io", "NotStarted", ending.reason, lines);
  }
}

/** A failure that no tool printed. The output's end goes into its message, since nothing else explains it. */
function ownFailure(category: Category, type: string, summary: string, lines: readonly string[]): Failure {
  const output = lines.join("\n").trim();
  const message = `${summary}\n${clip(output, 1500)}`.trim();
  return failureOf({ type, message, frames: [], test: null, output }, { category, identity: "symptom" }, null);
}
