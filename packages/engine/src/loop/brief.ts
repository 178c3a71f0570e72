import {
  type Attempt,
  type Brief,
  type Changes,
  failuresOf,
  modelAttempts,
  type RunState,
  withChanges,
} from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { findFocus } from "@reflexion/planner";
import { triedIn } from "@reflexion/reflector";
import type { Run } from "./run.ts";

/** The attempt that the next reply builds on; null for the starting files. */
export function startingPoint(state: RunState): Attempt | null {
  return state.fresh ? state.replayed : state.best;
}

export function changesOf(run: Run, attempt: Attempt | null): Changes {
  return attempt ? run.candidates.load(attempt.candidate.id) : {};
}

/** What a role is told about this attempt's files, or about the starting files. */
export function briefOn(run: Run, attempt: Attempt | null): Brief {
  const { job } = run;
  const state = run.state();
  const workspace = withChanges(job.snapshot.workspace, changesOf(run, attempt));
  const failures = failuresOf(attempt?.verdict ?? state.baseline);
  const recollections = failures.flatMap(({ fingerprint }) => state.recollections[fingerprint] ?? []);
  const recollection = {
    matches: recollections.flatMap(({ matches }) => matches),
    tried: [...new Set(recollections.flatMap(({ tried }) => tried))],
  };
  const refusal = state.refusals.at(-1);
  const wanted = refusal && !refusal.isProtected ? refusal.paths : [];
  const named = [...wanted, ...(attempt?.candidate.files ?? []), ...job.named];
  return {
    goal: state.job.goal,
    hint: state.job.hint,
    workspace,
    guard: job.guard,
    target: job.target,
    focus: findFocus(workspace, { failures, named }, languages),
    failures,
    plan: state.fresh ? state.plan : null,
    diagnosis: state.diagnosis,
    recollection,
    tried: [...recollection.tried, ...triedIn(state.attempts)],
    refusal: refusal?.reason ?? null,
    attemptsLeft: state.job.budget.attempts - modelAttempts(state),
    facts: state.facts,
    background: job.background ?? "",
    wantsVariety: state.restarts > 0 || state.refusals.length > 1,
  };
}
