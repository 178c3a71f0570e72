import { modelAttempts, standingVerdict } from "./history.ts";
import { keptSteps, resultOf } from "./result.ts";
import type { RunState } from "./state.ts";
import { tallyOf } from "./verdict.ts";

/** What a run has spent and how far it has come, with the rest of its result once it has ended. */
export function progressOf(state: RunState) {
  const { job, modelCalls, tokens, costUsd, usage, durationMs } = state;
  return {
    ...(state.ending && resultOf(state)),
    ...{ job, attempts: modelAttempts(state), modelCalls, tokens, costUsd, usage, durationMs },
    updatedAt: new Date(state.updatedAt).toISOString(),
    testsBefore: tallyOf(state.baseline),
    tests: tallyOf(standingVerdict(state)),
    steps: keptSteps(state),
  };
}
