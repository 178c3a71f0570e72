import {
  countsOf,
  type FailedVerdict,
  type Failure,
  failuresOf,
  type Place,
  type Revision,
  type Verdict,
} from "@reflexion/core";
import { isCausedBy } from "./blame.ts";
import { trackerOf } from "./places.ts";

/**
 * A change `gained` if no passing test was lost, and more pass or a failure has left its place. It `changed` things if
 * the failure that came next is the change's own doing.
 */
export type Progress = "gained" | "changed" | "same" | "worse";

export interface Comparison {
  progress: Progress;
  /** The earlier failures that are still in their places. */
  stayed: Failure[];
  /** The later ones that are new in theirs. */
  fresh: Failure[];
}

/** Code that dodges or hangs its check is further from a pass than code that fails it. */
const DODGES = ["TestsDidNotRun", "ErrorSilenced"];
const DEAD_ENDS = ["Timeout", "OverLimit"];

/** The one answer to "was that progress?", for the loop, the replay and `check` alike. */
export function compare(before: Verdict, after: Verdict, revision: Revision): Comparison {
  if (after.kind === "passed") return { progress: "gained", stayed: [], fresh: [] };
  if (after.kind === "blocked" || before.kind !== "failed")
    return { progress: "worse", stayed: failuresOf(before), fresh: [] };

  const tracker = trackerOf(revision);
  const earlier = before.failures.map((failure) => sighting(failure, tracker.follow));
  const later = after.failures.map((failure) => sighting(failure, tracker.settle));
  const gone = unmatched(earlier, later);
  const fresh = unmatched(later, earlier);
  const stayed = before.failures.filter((failure) => !gone.includes(failure));

  function byPlaces(): Progress {
    if (gone.length === 0) return fresh.length > 0 ? "worse" : "same";
    const caused = fresh.filter((failure) => isCausedBy(failure, gone, revision, tracker));
    return caused.length === 0 || caused.length < gone.length - 1 ? "gained" : "changed";
  }
  return { progress: byCounts(before, after) ?? byPlaces(), stayed, fresh };
}

/** Whether the check itself shows a gain, and not only another error. */
export function passesMore(before: Verdict | null, after: Verdict): boolean {
  return after.kind === "passed" || passedIn(after) > passedIn(before);
}

/** Whether a test that this failure stopped has passed since. */
export function isProvenCured(failure: Failure, then: Verdict, now: Verdict): boolean {
  const stopped = failuresOf(then).filter(({ fingerprint }) => fingerprint === failure.fingerprint);
  const failing = new Set(failuresOf(now).map(({ test }) => test));
  const remaining = failuresOf(now).filter(({ fingerprint }) => fingerprint === failure.fingerprint);
  // A failure with no test of its own stopped a whole file from loading.
  const isFreed = ({ test }: Failure) => (test === null ? remaining.length < stopped.length : !failing.has(test));
  return now.kind === "passed" || (passesMore(then, now) && stopped.some(isFreed));
}

/** Whether the same assertion failed before, on another value. */
export function isChangedSince(before: Verdict | null, failure: Failure): boolean {
  const isSameAssertion = ({ test, file, line, portable }: Failure) =>
    !portable && test === failure.test && file === failure.file && line === failure.line;
  const earlier = failuresOf(before).filter(isSameAssertion);
  return earlier.length > 0 && earlier.every(({ message }) => steady(message) !== steady(failure.message));
}

/** Without the addresses of objects, which differ from run to run. */
function steady(message: string): string {
  return message.replace(/\b0x[\da-f]+/gi, "");
}

export function losesATest(before: Verdict, after: Verdict): boolean {
  if (before.kind !== "failed" || after.kind !== "failed") return after.kind === "blocked";
  return passedIn(after) < passedIn(before) || breaksATest(after, before);
}

function byCounts(before: FailedVerdict, after: FailedVerdict): Progress | undefined {
  // The tests of a dodge may all have passed, which counts for nothing.
  if (isDodge(after) !== isDodge(before)) return isDodge(after) ? "worse" : "gained";
  if (losesATest(before, after)) return "worse";
  const gains = [passedIn(after) - passedIn(before), severityOf(before) - severityOf(after)];
  const gain = gains.find((difference) => difference !== 0);
  if (gain) return gain > 0 ? "gained" : "worse";
  return undefined;
}

function isDodge({ failures: [first] }: FailedVerdict): boolean {
  return DODGES.includes(first.type);
}

/** A newly failing test passed before only if the earlier run reached every test and named all that failed. */
function breaksATest(after: FailedVerdict, before: FailedVerdict): boolean {
  if (!before.counts || !after.counts || before.counts.partial || before.counts.passed === 0) return false;
  const named = before.failures.flatMap(({ test }) => test ?? []);
  const ranBefore = before.counts.passed + before.counts.failed;
  if (named.length < before.counts.failed || after.counts.passed + after.counts.failed > ranBefore) return false;
  return after.failures.some(({ test }) => test !== null && !named.includes(test));
}

function passedIn(verdict: Verdict | null): number {
  return countsOf(verdict)?.passed ?? 0;
}

function severityOf({ failures: [first], counts }: FailedVerdict): number {
  if (first.category === "syntax" || DEAD_ENDS.includes(first.type)) return 2;
  return counts?.failed || counts?.passed ? 0 : 1;
}

type Sighting = { failure: Failure; key: string };

function sighting(failure: Failure, placed: (place: Place) => Place): Sighting {
  const { fingerprint, file, line, test } = failure;
  const where = file && line ? [file, placed({ file, line }).line] : [];
  return { failure, key: JSON.stringify([fingerprint, test, ...where]) };
}

/** The failures that are left once each of the others has taken one like itself away. */
function unmatched(sightings: readonly Sighting[], others: readonly Sighting[]): Failure[] {
  const left = new Map<string, number>();
  for (const { key } of others) left.set(key, (left.get(key) ?? 0) + 1);
  return sightings.flatMap(({ failure, key }) => {
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count > 0 ? [] : [failure];
  });
}
