// Questions about a run's attempts, which form a tree with the starting files at its root.

import type { Failure } from "./failure.ts";
import type { Attempt, RunState } from "./state.ts";
import { failuresOf, type Verdict } from "./verdict.ts";

export function attemptNamed({ attempts }: RunState, id: string | null): Attempt | null {
  return attempts.find(({ candidate }) => candidate.id === id) ?? null;
}

/** The attempts that this one was built on, first to last, and then itself. */
export function lineageOf(state: RunState, attempt: Attempt | null): Attempt[] {
  const lineage: Attempt[] = [];
  for (let each = attempt; each; each = attemptNamed(state, each.parent)) lineage.unshift(each);
  return lineage;
}

/** The verdict on the files that an attempt set out from; null for a first draft. */
export function verdictBefore(state: RunState, { parent }: Attempt): Verdict | null {
  return attemptNamed(state, parent)?.verdict ?? state.baseline;
}

/** The best candidate, less any edits at its end that have yet to gain something. */
export function lastGain(state: RunState): Attempt | null {
  return lineageOf(state, state.best).findLast(({ improved }) => improved) ?? null;
}

/** The attempt that the next edit builds on; null for the starting files. */
export function startingPoint(state: RunState): Attempt | null {
  return state.fresh ? attemptNamed(state, state.footing) : state.best;
}

export function standingVerdict(state: RunState): Verdict | null {
  return state.best?.verdict ?? state.baseline;
}

export function openFailures(state: RunState): Failure[] {
  return failuresOf(startingPoint(state)?.verdict ?? state.baseline);
}

/** Starting files that pass, or cannot be run, settle the matter whatever was attempted before a resumption. */
export function latestVerdict({ baseline, attempts, best }: RunState): Verdict | null {
  if (baseline && baseline.kind !== "failed") return baseline;
  return best?.verdict.kind === "passed" ? best.verdict : (attempts.at(-1)?.verdict ?? baseline);
}

/** How many of the coder's replies were executed, which is what `--attempts` limits. */
export function modelAttempts(state: RunState): number {
  return state.attempts.filter(({ candidate }) => candidate.source === "model").length;
}

/** How many more may be, if none of them gains anything. */
export function attemptsLeft(state: RunState): number {
  const { attempts, patience = Number.POSITIVE_INFINITY } = state.job.budget;
  return Math.min(attempts - modelAttempts(state), patience - state.barren);
}
