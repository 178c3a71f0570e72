import { type Changes, type Failure, failuresOf, type RunState, type Verdict } from "@reflexion/core";
import { dispute } from "@reflexion/planner";
import type { Events, Run } from "./run.ts";

/**
 * Questions the planner's own assertions when they are all that stands between the best candidate and a pass.
 * Each is questioned once, fewer than half may fall, and an example from the task never does.
 */
export async function* disputeTests({ team, state }: Run): Events {
  const { tests, best, disputes, job, isStale } = state();
  const guesses = tests?.guesses ?? [];
  if (!team.testWriter || !best || isStale) return;

  const failing = failingAssertions(state(), best.verdict);
  const dropped = disputes.filter((earlier) => earlier.dropped).length;
  const isOpen = (assertion: string) => guesses.includes(assertion) && !disputes.some((d) => d.assertion === assertion);
  // A crash is the code's fault, whatever the test expected.
  const isOnlyGuesses = failing.every(({ assertion, failure }) => isOpen(assertion) && failure.category === "logic");
  if (!isOnlyGuesses || (dropped + failing.length) * 2 >= guesses.length) return;

  for (const { assertion, failure } of failing) {
    yield { type: "working", role: "planner", activity: "checking a test of its own" };
    const { wrong, reason } = await dispute(job, assertion, failure, team.testWriter);
    yield { type: "disputed", assertion, dropped: wrong, reason };
    if (!wrong) return;
  }
}

/** The test file without its dropped assertions, to be laid over any candidate. Other lines keep their numbers. */
export function withoutDropped({ tests, disputes }: RunState): Changes {
  const dropped = disputes.filter((ruling) => ruling.dropped).map(({ assertion }) => assertion);
  if (!tests || dropped.length === 0) return {};
  const lines = tests.text.split("\n").map((line) => (dropped.includes(line.trim()) ? "" : line));
  return { [tests.path]: lines.join("\n") };
}

/** How many of the task's own examples a verdict fails, if the tests got far enough to tell. */
export function failedExamples(state: RunState, verdict: Verdict): number | undefined {
  const failing = failingAssertions(state, verdict);
  if (
    failing.some(
      ({ assertion }) => !state.tests?.examples?.includes(assertion) && !state.tests?.guesses?.includes(assertion),
    )
  ) {
    return undefined;
  }
  return failing.filter(({ assertion }) => state.tests?.examples?.includes(assertion)).length;
}

/** Each failure with its line of the generated tests, which is empty for a failure that arose elsewhere. */
function failingAssertions({ tests }: RunState, verdict: Verdict): { assertion: string; failure: Failure }[] {
  const lines = tests?.text.split("\n") ?? [];
  return failuresOf(verdict).map((failure) => {
    const frame = failure.frames.findLast(({ file }) => file === tests?.path);
    return { assertion: lines[(frame?.line ?? 0) - 1]?.trim() ?? "", failure };
  });
}
