import * as z from "zod";
import { ModelRole, Outcome, Tokens, Usage } from "./events.ts";
import { Isolation } from "./execution.ts";
import { Failure } from "./failure.ts";
import { latestVerdict, type RunState } from "./state.ts";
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
  /** The same three, for each role that made a call. */
  usage: z.partialRecord(ModelRole, Usage),
  changedFiles: z.array(z.string()),
  diff: z.string(),
  applied: z.boolean(),
  /** `run` only: the program and what it printed; the best candidate when not solved. */
  code: z.string().optional(),
  stdout: z.string().optional(),
  isolation: Isolation,
  failure: Failure.nullable(),
  /** What a passing run's output warns of, such as overfitting. */
  findings: z.array(Failure),
  lessons: z.object({ recalled: z.array(z.string()), learned: z.array(z.string()) }),
  /** Places with the pattern of a replayed lesson that the check did not need changed. */
  elsewhere: z.array(z.object({ file: z.string(), line: z.number() })),
  /** Generated tests that looked wrong, and that the result did not have to pass. */
  droppedTests: z.array(z.object({ assertion: z.string(), reason: z.string() })),
  durationMs: z.number(),
});
export type RunResult = z.infer<typeof RunResult>;

/** The result of a run that has ended. */
export function resultOf(state: RunState): RunResult {
  if (!state.ending) throw new Error(`Run ${state.id} has not ended.`);
  const { outcome, reason, hint } = state.ending;
  const lastVerdict = latestVerdict(state);
  const isPassing = lastVerdict?.kind === "passed";
  const recalled = Object.values(state.recollections).flatMap(({ matches }) => matches.map(({ id }) => id));
  return {
    version: 1,
    id: state.id,
    outcome,
    reason,
    hint,
    solvedBy: isPassing ? solverOf(state) : null,
    evidence: isPassing ? lastVerdict.evidence : null,
    attempts: modelAttempts(state),
    modelCalls: state.modelCalls,
    tokens: state.tokens,
    costUsd: state.costUsd,
    usage: state.usage,
    changedFiles: state.best?.candidate.files ?? [],
    diff: state.best?.candidate.diff ?? "",
    applied: state.applied,
    isolation: state.isolation,
    failure: failuresOf(lastVerdict)[0] ?? null,
    findings: isPassing ? (lastVerdict.findings ?? []) : [],
    lessons: { recalled: [...new Set(recalled)], learned: [...state.learned] },
    elsewhere: [...state.elsewhere],
    droppedTests: state.disputes
      .filter(({ dropped }) => dropped)
      .map(({ assertion, reason }) => ({ assertion, reason })),
    durationMs: state.durationMs,
  };
}

/** A replay that only finished what a model began does not get the credit. */
function solverOf({ best, replayed, baseline }: RunState): RunResult["solvedBy"] {
  if (!best || baseline?.kind === "passed") return null;
  return best.candidate.id === replayed?.candidate.id ? "replay" : "model";
}

/** How many of the coder's replies were executed, which is what `--attempts` limits. */
export function modelAttempts(state: RunState): number {
  return state.attempts.filter(({ candidate }) => candidate.source === "model").length;
}
