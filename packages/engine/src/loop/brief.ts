import { showFiles } from "@reflexion/coder";
import {
  type Attempt,
  type Brief,
  type Changes,
  type Failure,
  failuresOf,
  languageOfFile,
  modelAttempts,
  type Recollection,
  type RunState,
  withChanges,
} from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { findFocus } from "@reflexion/planner";
import { triedIn } from "@reflexion/reflector";
import { withoutDropped } from "./generated-tests.ts";
import type { Run } from "./run.ts";

type Executed = Pick<Attempt, "candidate" | "verdict">;

/** A lesson that the coder has had this often, to no avail, only leads it further astray. */
const MOST_SHOWINGS = 2;

/** The attempt that the next reply builds on; null for the starting files. */
export function startingPoint(state: RunState): Attempt | null {
  return state.fresh ? state.replayed : state.best;
}

export function changesOf(run: Run, attempt: Executed | null): Changes {
  return attempt ? run.candidates.load(attempt.candidate.id) : {};
}

/** What a role is told about this attempt's files, or about the starting files. */
export function briefOn(run: Run, attempt: Executed | null): Brief {
  const { job } = run;
  const state = run.state();
  const workspace = withChanges(job.snapshot.workspace, { ...changesOf(run, attempt), ...withoutDropped(state) });
  const failures = failuresOf(attempt?.verdict ?? state.baseline);
  const recollection = recollectionFor(failures, state);
  const refusal = state.refusals.at(-1);
  const wanted = [...(refusal && !refusal.isProtected ? refusal.paths : []), ...(attempt?.candidate.files ?? [])];
  const focus = findFocus(workspace, { failures, wanted, named: job.named }, languages);
  return {
    goal: state.job.goal,
    hint: state.job.hint,
    background: job.background ?? "",
    workspace,
    guard: job.guard,
    target: job.target,
    focus: failures.length === 0 ? focus.filter(({ path }) => !addsNothing(path, state)) : focus,
    failures,
    facts: state.facts,
    plan: state.fresh ? state.plan : null,
    diagnosis: state.diagnosis,
    recollection,
    tried: run.usesFeedback ? [...recollection.tried, ...triedIn(state.attempts)] : [],
    refusal: refusal?.reason ?? null,
    attemptsLeft: state.job.budget.attempts - modelAttempts(state),
    wantsVariety: state.restarts > 0 || state.refusals.length > 1,
  };
}

/** For the roles that read code but do not edit it. */
export function filesOf(brief: Brief): (room: number) => string {
  return (room) => showFiles(brief, room).text;
}

/** Generated tests that only repeat the task's examples, and ask nothing of the program's form. */
function addsNothing(path: string, { tests }: RunState): boolean {
  const isOnlyExamples = path === tests?.path && tests.guesses?.length === 0;
  return isOnlyExamples && languageOfFile(languages, path)?.exportsEveryName === true;
}

function recollectionFor(failures: readonly Failure[], { recollections, attempts }: RunState): Recollection {
  const vain = attempts.filter(({ improved, candidate }) => !improved && candidate.source === "model");
  const showings = (fingerprint: string) =>
    vain.filter(({ before }) => failuresOf(before)[0]?.fingerprint === fingerprint).length;
  const fingerprints = [...new Set(failures.map(({ fingerprint }) => fingerprint))];
  const promising = fingerprints.filter((fingerprint) => showings(fingerprint) < MOST_SHOWINGS);
  return {
    matches: promising.flatMap((fingerprint) => recollections[fingerprint]?.matches ?? []),
    tried: [...new Set(fingerprints.flatMap((fingerprint) => recollections[fingerprint]?.tried ?? []))],
  };
}
