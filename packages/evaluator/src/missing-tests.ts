import type { TestCounts, Verdict } from "@reflexion/core";

/** Why a command that exited with 0 did not really run its tests, or undefined if it did. */
export function missingTests(
  counts: TestCounts | null,
  expectation: { tests: string | null; baseline: Verdict | null },
): string | undefined {
  const before = expectation.baseline?.kind === "failed" ? expectation.baseline.counts : null;
  if (!before && !expectation.tests) return undefined;
  if (!counts) return "The process exited before the tests had finished.";
  if (!before) return counts.passed === 0 ? "No test ran to its end." : undefined;

  const due = before.passed + before.failed;
  if (counts.passed < due)
    return `${due} tests ran before the change, and only ${counts.passed} ran and passed after it.`;
  if (counts.passed + counts.scripts < due + before.scripts + before.unloaded) {
    return "A test file that failed to load still runs no tests.";
  }
  return undefined;
}
