import * as z from "zod";
import { Outcome, Tokens } from "./events.ts";
import { Isolation } from "./execution.ts";
import { Failure } from "./failure.ts";
import type { RunState } from "./state.ts";
import { Evidence, failuresOf } from "./verdict.ts";

/** What `run` and `fix` answer. Fields may be added; none is renamed or removed. */
export const RunResult = z.object({
  version: z.literal(1),
  id: z.string(),
  outcome: Outcome,
  /** Why it ended so, and what to do next. */
  reason: z.string(),
  hint: z.string().nullable(),
  solvedBy: z.enum(["replay", "model"]).nullable(),
  evidence: Evidence.nullable(),
  attempts: z.number(),
  modelCalls: z.number(),
  tokens: Tokens,
  costUsd: z.number().nullable(),
  changedFiles: z.array(z.string()),
  diff: z.string(),
  applied: z.boolean(),
  /** `run` only: the program and what it printed; the best candidate when not solved. */
  code: z.string().optional(),
  stdout: z.string().optional(),
  isolation: Isolation,
  failure: Failure.nullable(),
  lessons: z.object({ recalled: z.array(z.string()), learned: z.array(z.string()) }),
  durationMs: z.number(),
});
export type RunResult = z.infer<typeof RunResult>;

/** The result of a run that has ended. */
export function resultOf(state: RunState): RunResult {
  if (!state.ending) throw new Error(`Run ${state.id} has not ended.`);
  const { outcome, reason, hint } = state.ending;
  const lastVerdict = state.attempts.at(-1)?.verdict ?? state.baseline;
  const isPassing = lastVerdict?.kind === "passed";
  const recalled = Object.values(state.recollections).flatMap(({ matches }) => matches.map(({ id }) => id));
  return {
    version: 1,
    id: state.id,
    outcome,
    reason,
    hint,
    solvedBy: isPassing ? (state.best?.candidate.source ?? null) : null,
    evidence: isPassing ? lastVerdict.evidence : null,
    attempts: modelAttempts(state),
    modelCalls: state.modelCalls,
    tokens: state.tokens,
    costUsd: state.costUsd,
    changedFiles: state.best?.candidate.files ?? [],
    diff: state.best?.candidate.diff ?? "",
    applied: state.applied,
    isolation: state.isolation,
    failure: failuresOf(lastVerdict)[0] ?? null,
    lessons: { recalled: [...new Set(recalled)], learned: [...state.learned] },
    durationMs: state.updatedAt - state.startedAt,
  };
}

/** How many of the coder's replies were executed, which is what `--attempts` limits. */
export function modelAttempts(state: RunState): number {
  return state.attempts.filter(({ candidate }) => candidate.source === "model").length;
}
