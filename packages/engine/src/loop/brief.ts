import { showFiles } from "@reflexion/coder";
import {
  type Attempt,
  attemptsLeft,
  type Brief,
  type Failure,
  failuresOf,
  languageOfFile,
  type Recollection,
  type RunState,
  verdictBefore,
  withChanges,
} from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { describeSwallowed, findFocus, type Prose, swallowedIn } from "@reflexion/planner";
import { triedIn } from "@reflexion/reflector";
import { withoutDropped } from "./generated-tests.ts";
import { lastEditOf } from "./last-edit.ts";
import type { Run } from "./run.ts";
import { changesOf } from "./run.ts";
import { traceOf } from "./trace.ts";

type Executed = Pick<Attempt, "candidate" | "verdict">;

/** A lesson that the coder has had this often, to no avail, only leads it further astray. */
const MOST_SHOWINGS = 2;
const MOST_EDITED_SHOWN = 6;

/** What a role is told about this attempt's files, or about the starting files. */
export function briefOn(run: Run, attempt: Executed | null): Brief {
  const { job } = run;
  const state = run.state();
  const workspace = withChanges(job.snapshot.workspace, { ...changesOf(run, attempt), ...withoutDropped(state) });
  const failures = failuresOf(attempt?.verdict ?? state.baseline);
  const recollection = recollectionFor(failures, state);
  const refusal = state.refusals.at(-1);
  const trace = traceOf(run, failures[0]);
  const { isProtected } = job.guard;
  const swallowed = swallowedIn(trace, failures, { workspace, isProtected });
  const edited = { paths: editedLast(attempt), before: job.snapshot.workspace };
  const leads = { failures, trace, swallowed, said: saidIn(state), edited, named: job.named, isProtected };
  const focus = findFocus(workspace, leads, languages);
  return {
    goal: state.job.goal,
    hint: state.job.hint,
    background: [job.background, describeSwallowed(swallowed)].filter(Boolean).join("\n\n"),
    workspace,
    guard: job.guard,
    hide: run.hide,
    target: job.target,
    focus: failures.length === 0 ? focus.filter(({ path }) => !addsNothing(path, state)) : focus,
    failures,
    facts: state.facts,
    library: state.consultations[failures[0]?.fingerprint ?? ""] ?? "",
    plan: state.fresh ? state.plan : null,
    diagnosis: state.diagnosis,
    recollection,
    tried: run.usesFeedback ? [...recollection.tried, ...triedIn(state)] : [],
    lastEdit: lastEditOf(run, attempt?.candidate.id),
    refusal: refusal?.reason ?? null,
    attemptsLeft: attemptsLeft(state),
    wantsVariety: state.restarts > 0 || state.refusals.length > 1,
  };
}

/** For the roles that read code but do not edit it. */
export function filesOf(brief: Brief): (room: number, read?: string) => string {
  return (room, read) => showFiles(brief, room, read).text;
}

function saidIn({ job, diagnosis, refusals }: RunState): Prose[] {
  const refusal = refusals.at(-1);
  return [
    ...(refusal && !refusal.isProtected ? [{ text: refusal.reason, about: refusal.paths }] : []),
    ...(job.hint ? [{ text: job.hint, isAdvice: true }] : []),
    ...(diagnosis ? [{ text: `${diagnosis.cause}\n${diagnosis.strategy}` }] : []),
  ];
}

/** Generated tests that only repeat the task's examples, and ask nothing of the program's form. */
function addsNothing(path: string, { tests }: RunState): boolean {
  const isOnlyExamples = path === tests?.path && tests.guesses?.length === 0;
  return isOnlyExamples && languageOfFile(languages, path)?.exportsEveryName === true;
}

function recollectionFor(failures: readonly Failure[], state: RunState): Recollection {
  const { recollections, attempts } = state;
  const vain = attempts.filter(({ improved, candidate }) => !improved && candidate.source === "model");
  const showings = (fingerprint: string) =>
    vain.filter((attempt) => failuresOf(verdictBefore(state, attempt))[0]?.fingerprint === fingerprint).length;
  const fingerprints = [...new Set(failures.map(({ fingerprint }) => fingerprint))];
  const promising = fingerprints.filter((fingerprint) => showings(fingerprint) < MOST_SHOWINGS);
  return {
    matches: promising.flatMap((fingerprint) => recollections[fingerprint]?.matches ?? []),
    tried: [...new Set(fingerprints.flatMap((fingerprint) => recollections[fingerprint]?.tried ?? []))],
  };
}

/** The files of a step that may have to be corrected. Those of a sweep, or of steps that are done with, are not. */
function editedLast(attempt: Executed | null): string[] {
  const isDone =
    attempt?.candidate.source !== "model" ||
    ("improved" in attempt && attempt.improved && attempt.candidate.steps[0]?.failure);
  return isDone ? [] : (attempt.candidate.steps[0]?.files ?? attempt.candidate.files).slice(0, MOST_EDITED_SHOWN);
}
