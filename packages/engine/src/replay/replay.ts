import { failuresOf, type RunState, standingVerdict, withChanges } from "@reflexion/core";
import { attempt } from "../loop/attempt.ts";
import { changesOf } from "../loop/brief.ts";
import type { Events, Run } from "../loop/run.ts";
import { Allowance } from "./allowance.ts";
import { reportOf } from "./report.ts";
import { search } from "./search.ts";
import { failureKey } from "./trial.ts";

/** One for each run, so that its limits and what was tried in vain last from round to round. */
const allowances = new WeakMap<Run, Allowance>();

/** Tries the vault's rewrites on the open failures, with no model, and hands on what the check bears out. */
export async function* replay(run: Run): Events {
  const { job, memory } = run;
  const state = run.state();
  const verdict = standingVerdict(state);
  const allowance = allowances.get(run) ?? new Allowance();
  allowances.set(run, allowance);
  if (!memory || !verdict || allowance.isSpent || hasPassed(state)) return;
  const open = failuresOf(verdict).filter((failure) => !allowance.exhausted.has(failureKey(failure)));
  if (!open.some((failure) => memory.replayable(failure).length > 0)) return;

  const { rewriter } = await import("@reflexion/rewrite");
  const base = changesOf(run, state.best);
  const workspace = withChanges(job.snapshot.workspace, base);
  const found = yield* search(verdict, {
    rewriter,
    workspace,
    allowance,
    lessonsFor: memory.replayable,
    check: (changes) => job.check({ ...base, ...changes }, state.baseline),
    mayWrite: (path, text) => !job.snapshot.whyUnwritable(path) && !job.guard.objection(path, text),
  });

  const { reached } = found;
  if (reached) {
    const lessons = [...new Set(reached.steps.map((step) => step.replay.lessonId))];
    const cause = `Replayed ${lessons.length === 1 ? "a fix" : `${lessons.length} fixes`} from the vault.`;
    const proposal = { kind: "changes", source: "replay", changes: reached.changes, cause, lessons } as const;
    yield* attempt(run, proposal, state.best, { verdict: reached.verdict });
  }
  const isKept = run.state().best !== state.best;
  yield* reportOf(found, isKept, workspace);
}

function hasPassed({ attempts, baseline }: RunState): boolean {
  return (attempts.at(-1)?.verdict ?? baseline)?.kind === "passed";
}
