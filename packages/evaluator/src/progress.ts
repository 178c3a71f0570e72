import type { FailedVerdict, Verdict } from "@reflexion/core";

export type Progress = "better" | "same" | "worse";

/** How a verdict compares with the one that it has to beat. */
export function progressOf(after: Verdict, before: Verdict): Progress {
  if (after.kind === "passed") return "better";
  if (after.kind === "blocked" || before.kind !== "failed") return "worse";

  const gained = passedIn(after) - passedIn(before);
  if (gained !== 0) return gained > 0 ? "better" : "worse";
  const severity = severityOf(after) - severityOf(before);
  if (severity !== 0) return severity < 0 ? "better" : "worse";

  // With no count to go by, curing one error and meeting the next is a step forward.
  const [first] = before.failures;
  const remains = after.failures.some(({ fingerprint }) => fingerprint === first.fingerprint);
  return first.portable && !remains ? "better" : "same";
}

function passedIn(verdict: FailedVerdict): number {
  return verdict.counts?.passed ?? 0;
}

/** Code that cannot be parsed, or that dodges or hangs its tests, is further from a pass than code that fails them. */
function severityOf({ failures: [first], counts }: FailedVerdict): number {
  const isDeadEnd = first.category === "syntax" || ["TestsDidNotRun", "Timeout", "OverLimit"].includes(first.type);
  if (isDeadEnd) return 2;
  return counts?.failed ? 0 : 1;
}
