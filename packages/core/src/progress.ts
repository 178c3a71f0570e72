import { modelAttempts, standingVerdict } from "./history.ts";
import { keptSteps, type RunResult } from "./result.ts";
import type { RunState } from "./state.ts";
import { tallyOf } from "./verdict.ts";

/** The part of a result that a run has before it ends: what it has spent, and how far it has come. */
export function progressOf(state: RunState) {
  const { modelCalls, tokens, costUsd, usage, durationMs } = state;
  return {
    ...{ attempts: modelAttempts(state), modelCalls, tokens, costUsd, usage, durationMs },
    tests: tallyOf(standingVerdict(state)),
    steps: keptSteps(state),
  } satisfies Partial<RunResult>;
}
