import type { FailedVerdict, Revision, Verdict } from "@reflexion/core";
import { trackerOf } from "./places.ts";
import type { Comparison } from "./progress.ts";

/** More names than this make a command line that is too long to be worth it. */
export const MOST_TESTS = 60;

/** The tests that fail, if every one of them is named and there are others to leave out. */
export function testsWorthRunning(verdict: Verdict | null): string[] | undefined {
  if (verdict?.kind !== "failed" || !verdict.counts) return undefined;
  const { passed, failed, unloaded, partial } = verdict.counts;
  const tests = [...new Set(verdict.failures.map(({ test }) => test ?? ""))];
  const isWhole = !partial && unloaded === 0 && !tests.includes("") && verdict.failures.length >= failed;
  return isWhole && passed > 0 && tests.length <= MOST_TESTS ? tests : undefined;
}

/**
 * What the whole check would say, going by a run of only the tests that failed in `standing`. Undefined if that run
 * passed, or did not get through them.
 */
export function completed(part: Verdict, standing: FailedVerdict): Verdict | undefined {
  if (part.kind !== "failed" || !part.counts?.failed || !standing.counts) return undefined;
  const { passed, failed, unloaded } = part.counts;
  if (unloaded > 0 || passed + failed < standing.counts.failed) return undefined;
  const counts = { ...standing.counts, failed, passed: standing.counts.passed + standing.counts.failed - failed };
  return { ...part, counts, narrowed: true };
}

/**
 * Whether a narrowed run settles what a change did. A test may fail in a new way only because it ran without the
 * others, so a loss is believed only when it is raised by a line that the change wrote.
 */
export function isConclusive({ progress, fresh }: Comparison, revision: Revision): boolean {
  if (progress === "gained" || progress === "same") return true;
  const { isNew } = trackerOf(revision);
  return fresh.length > 0 && fresh.every(({ file, line }) => file && line && isNew({ file, line }));
}
