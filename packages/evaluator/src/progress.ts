import type { FailedVerdict, Verdict } from "@reflexion/core";

export type Progress = "better" | "same" | "worse";

/** Code that dodges or hangs its check is further from a pass than code that fails it. */
const DEAD_ENDS = ["TestsDidNotRun", "ErrorSilenced", "Timeout", "OverLimit"];

/** How a verdict compares with the one that it has to beat. */
export function progressOf(after: Verdict, before: Verdict): Progress {
  if (after.kind === "passed") return "better";
  if (after.kind === "blocked" || before.kind !== "failed") return "worse";
  if (isDodge(after) !== isDodge(before)) return isDodge(after) ? "worse" : "better";
  if (breaksATest(after, before)) return "worse";

  const gains = [passedIn(after) - passedIn(before), severityOf(before) - severityOf(after)];
  const gain = gains.find((difference) => difference !== 0);
  if (gain) return gain > 0 ? "better" : "worse";

  // With no count to go by, curing one error and meeting the next is a step forward.
  const [first] = before.failures;
  const occurrences = ({ failures }: FailedVerdict) =>
    failures.filter(({ fingerprint }) => fingerprint === first.fingerprint).length;
  const hasFewerErrors =
    after.failures.length < before.failures.length || (after.counts?.errors ?? 0) < (before.counts?.errors ?? 0);
  return hasFewerErrors || (first.portable && occurrences(after) < occurrences(before)) ? "better" : "same";
}

/** Its tests may all have passed, which counts for nothing. */
function isDodge({ failures: [first] }: FailedVerdict): boolean {
  return first.type === "ErrorSilenced" || first.type === "TestsDidNotRun";
}

/** A newly failing test passed before only if the earlier run reached every test and named all that failed. */
function breaksATest(after: FailedVerdict, before: FailedVerdict): boolean {
  if (!before.counts || !after.counts || before.counts.partial || before.counts.passed === 0) return false;
  const named = before.failures.flatMap(({ test }) => test ?? []);
  const ranBefore = before.counts.passed + before.counts.failed;
  if (named.length < before.counts.failed || after.counts.passed + after.counts.failed > ranBefore) return false;
  return after.failures.some(({ test }) => test !== null && !named.includes(test));
}

function passedIn(verdict: FailedVerdict): number {
  return verdict.counts?.passed ?? 0;
}

function severityOf({ failures: [first], counts }: FailedVerdict): number {
  if (first.category === "syntax" || DEAD_ENDS.includes(first.type)) return 2;
  return counts?.failed ? 0 : 1;
}
