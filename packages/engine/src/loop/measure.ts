import { type Attempt, type Changes, type Terms, type Verdict, withChanges } from "@reflexion/core";
import {
  type Comparison,
  compare,
  completed,
  isConclusive,
  testsToRepeat,
  testsWorthRunning,
} from "@reflexion/evaluator";
import { candidateId } from "@reflexion/executor";
import { withoutDropped } from "./generated-tests.ts";
import { filesAt, type Measurement, type Run } from "./run.ts";

/** A quicker suite is not worth narrowing between steps: starting its runner is most of the wait. */
export const SLOW_MS = 3000;

export function execute({ job, state }: Run, changes: Changes, terms: Omit<Terms, "baseline"> = {}): Promise<Verdict> {
  return job.check({ ...changes, ...withoutDropped(state()) }, { ...terms, baseline: state().baseline });
}

/** Of a slow suite, only the tests that fail in `base` are run, until they pass. A pass is always the whole check's. */
export async function measure(run: Run, changes: Changes, base: Attempt | null): Promise<Measurement> {
  const known = run.measured.get(candidateId(changes));
  if (known) return known;
  const { baseline } = run.state();
  const standing = base?.verdict ?? baseline;
  const isSlow = baseline?.kind === "failed" && Math.max(baseline.durationMs, ...durationsOf(run)) >= SLOW_MS;
  const only = isSlow ? runnable(run, testsWorthRunning(standing)) : undefined;
  const part = only && (await execute(run, changes, { only }));

  const estimate = part && standing?.kind === "failed" ? completed(part, standing) : undefined;
  const isClear = estimate && isConclusive(compared(run, base, changes, estimate), revisionOf(run, base, changes));
  const measurement = {
    verdict: isClear ? estimate : await execute(run, changes),
    isRepeated: part?.kind === "passed",
  };
  run.measured.set(candidateId(changes), measurement);
  return measurement;
}

/** A verdict that overturns a pass, if the pass cannot be had again in a fresh copy. */
export async function secondOpinion(run: Run, changes: Changes, base: Attempt | null): Promise<Verdict | undefined> {
  const only = runnable(run, testsToRepeat(run.state().baseline) ?? testsToRepeat(base?.verdict ?? null));
  if (only && (await execute(run, changes, { only })).kind === "passed") return undefined;
  // Tests that failed alone may depend on their order. They have failed once, so one more pass is not enough.
  for (let due = only ? 2 : 1; due > 0; due--) {
    const again = await execute(run, changes);
    if (again.kind !== "passed") return again;
  }
  return undefined;
}

/** How files with these changes compare with an earlier attempt's, or with the starting files. */
export function compared(run: Run, earlier: Attempt | null, changes: Changes, verdict: Verdict): Comparison {
  const before = earlier?.verdict ?? run.state().baseline;
  if (!before) return { progress: "gained", stayed: [], fresh: [] };
  return compare(before, verdict, revisionOf(run, earlier, changes));
}

export function revisionOf(run: Run, earlier: Attempt | null, changes: Changes) {
  const { start, workspace, changes: old } = filesAt(run, earlier);
  const paths = Object.keys({ ...old, ...changes }).filter((path) => old[path] !== changes[path]);
  return { before: workspace, after: withChanges(start, changes), paths };
}

function runnable({ job }: Run, tests: string[] | undefined): string[] | undefined {
  return tests && job.canRunOnly?.(tests) ? tests : undefined;
}

/** A suite that did not load at first shows its length only later. */
function durationsOf({ state }: Run): number[] {
  return state().attempts.map(({ verdict, improved }) =>
    improved && verdict.kind === "failed" ? verdict.durationMs : 0,
  );
}
