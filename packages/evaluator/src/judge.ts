import {
  type Category,
  clip,
  type Ending,
  type Execution,
  type Failure,
  type Revision,
  succeeded,
  type TestCounts,
  type Verdict,
} from "@reflexion/core";
import { failureOf, plainText, type Reading, readFailures } from "./failures.ts";
import { missingTests } from "./missing-tests.ts";
import { obstacleIn } from "./obstacles.ts";

/** What a pass has to show. */
export interface Expectation {
  /** Whose tests the command is known to run; null for a command that may run none. */
  tests: "tests" | "generated-tests" | null;
  /** The verdict on the starting files. */
  baseline: Verdict | null;
  /** Findings of these categories fail a run that would pass. */
  failOn?: readonly Category[];
  /** The command that ran. */
  command?: readonly string[];
  /** The starting files, and the files that were executed. */
  change?: Revision;
}

/** An exit code of zero is needed for a pass, and is not enough for one. */
export function judge(execution: Execution, expectation: Expectation, reading: Reading): Verdict {
  const output = plainText(execution.output);
  const obstacle = expectation.baseline ? undefined : obstacleIn(execution.ending, output);
  if (obstacle) return { kind: "blocked", ...obstacle, failure: null };

  const counts = readCounts(output, reading);
  const observed = { counts, stdout: execution.stdout, durationMs: execution.durationMs };
  const reportsFailure = counts !== null && counts.failed + counts.unloaded > 0;
  if (!succeeded(execution) || reportsFailure) {
    return { kind: "failed", failures: failuresIn(execution.ending, output, reading), ...observed };
  }

  const missing = missingTests(counts, expectation);
  if (missing)
    return { kind: "failed", failures: [ownFailure("logic", "TestsDidNotRun", missing, output)], ...observed };
  const evidence = expectation.tests ?? (counts?.passed ? "tests" : "exit-code");
  return { kind: "passed", evidence, ...observed };
}

function readCounts(output: string, { languages }: Reading): TestCounts | null {
  return languages.map((language) => language.readCounts(output)).find(Boolean) ?? null;
}

function failuresIn(ending: Ending, output: string, reading: Reading): [Failure, ...Failure[]] {
  const printed = readFailures(output, reading);
  const [first, ...rest] = printed;
  return ending.kind === "exited" && first ? [first, ...rest] : [endingFailure(ending, output), ...printed];
}

function endingFailure(ending: Ending, output: string): Failure {
  switch (ending.kind) {
    case "exited":
      return ownFailure("unknown", "ExitCode", `The command exited with code ${ending.code}.`, output);
    case "signalled":
      return ownFailure("unknown", "Signal", `The command was ended by ${ending.signal}.`, output);
    case "timed-out":
      return ownFailure("timeout", "Timeout", `The command was still running after ${ending.seconds} s.`, output);
    case "over-limit":
      return ownFailure(ending.limit === "memory" ? "memory" : "io", "OverLimit", ending.detail, output);
    case "not-started":
      return ownFailure("io", "NotStarted", ending.reason, output);
  }
}

/** A failure that no tool printed. The output's end goes into its message, since nothing else explains it. */
function ownFailure(category: Category, type: string, summary: string, output: string): Failure {
  const message = `${summary}\n${clip(output.trim(), 1500)}`.trim();
  return failureOf({ type, message, frames: [], test: null, output }, { category, identity: "symptom" }, null);
}
