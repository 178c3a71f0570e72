import * as z from "zod";
import { ModelRole, Outcome, Tokens, Usage } from "./events.ts";
import { Isolation } from "./execution.ts";
import { Failure } from "./failure.ts";
import { latestVerdict, lineageOf, modelAttempts, standingVerdict } from "./history.ts";
import type { RunState } from "./state.ts";
import { KeptStep, Tally } from "./step.ts";
import { Evidence, failuresOf, tallyOf } from "./verdict.ts";

/** What `run` and `fix` answer. Fields may be added; none is renamed or removed. */
export const RunResult = z.object({
  version: z.literal(1),
  id: z.string(),
  outcome: Outcome,
  /** Why it ended so, and what to do next. */
  reason: z.string(),
  hint: z.string().nullable(),
  solvedBy: z.enum(["replay", "derived", "model"]).nullable(),
  evidence: Evidence.nullable(),
  attempts: z.number(),
  modelCalls: z.number(),
  tokens: Tokens,
  costUsd: z.number().nullable(),
  /** The same three, for each role that made a call. */
  usage: z.partialRecord(ModelRole, Usage),
  /** For the result's files. Null where no runner counted. */
  tests: Tally.nullable(),
  changedFiles: z.array(z.string()),
  /** The test files among them. */
  changedTests: z.array(z.string()),
  steps: z.array(KeptStep),
  diff: z.string(),
  /** The check still fails, but `diff` mends something and breaks no passing test. `--partial` writes it. */
  partial: z.boolean(),
  applied: z.boolean(),
  /** `run` only: the program and what it printed; the best candidate when not solved. */
  code: z.string().optional(),
  stdout: z.string().optional(),
  /** `run` only: the files that the program wrote, which are kept beside it. */
  outputs: z.array(z.string()).optional(),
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
  // In a project that has gained, what is left matters more than how a dropped attempt failed.
  const gain = state.job.kind === "fix" && state.best?.improved ? state.best : null;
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
    tests: tallyOf(standingVerdict(state)),
    changedFiles: state.best?.candidate.files ?? [],
    changedTests: state.best?.candidate.changedTests ?? [],
    steps: keptSteps(state),
    diff: state.best?.candidate.diff ?? "",
    partial: state.isSalvaged,
    applied: state.applied,
    ...(state.job.kind === "run" && { outputs: [...state.outputs] }),
    isolation: state.isolation,
    failure: failuresOf(gain && !isPassing ? gain.verdict : lastVerdict)[0] ?? null,
    findings: isPassing ? (lastVerdict.findings ?? []) : [],
    lessons: { recalled: [...new Set(recalled)], learned: [...state.learned] },
    elsewhere: [...state.elsewhere],
    droppedTests: state.disputes
      .filter(({ dropped }) => dropped)
      .map(({ assertion, reason }) => ({ assertion, reason })),
    durationMs: state.durationMs,
  };
}

/** The steps that make up the best candidate, in order. */
export function keptSteps(state: RunState): KeptStep[] {
  return lineageOf(state, state.best)
    .flatMap(({ candidate, verdict }) => candidate.steps.map((step) => ({ ...step, tests: tallyOf(verdict) })))
    .map((step, index) => ({ ...step, needsWord: state.holds[index] ?? null }));
}

/** The credit goes to the costliest source of any kept edit. */
function solverOf(state: RunState): RunResult["solvedBy"] {
  if (!state.best || state.baseline?.kind === "passed") return null;
  if (lineageOf(state, state.best).some(({ candidate }) => candidate.source === "model")) return "model";
  const sources = new Set(keptSteps(state).map(({ source }) => source));
  if (sources.has("model")) return "model";
  return sources.has("library") || sources.has("toolchain") ? "derived" : "replay";
}
