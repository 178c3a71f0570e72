import {
  type Attempt,
  type Changes,
  type EventOf,
  type Proposal,
  type RunState,
  standingVerdict,
  type Verdict,
} from "@reflexion/core";
import { progressOf } from "@reflexion/evaluator";
import { patchOf, unifiedDiff } from "@reflexion/executor";
import type { Job } from "../jobs/job.ts";
import { changesOf } from "./brief.ts";
import { failedExamples } from "./generated-tests.ts";
import { judgeCandidate } from "./judge.ts";
import type { Events, Run } from "./run.ts";

/**
 * Takes a proposal, whoever made it, through protection, execution and confirmation.
 * A proposer that has already executed it, and seen it make progress, passes that verdict as `known`.
 */
export async function* attempt(
  run: Run,
  proposal: Proposal,
  base: Attempt | null,
  known?: { verdict: Verdict },
): Events {
  const { job } = run;
  if (proposal.kind === "unusable") {
    yield { type: "refused", reason: proposal.reason, paths: proposal.paths, isProtected: false };
    return;
  }
  const changes = realChanges(job, { ...changesOf(run, base), ...proposal.changes });
  const refusal = objectionTo(job, changes);
  if (refusal) {
    yield refusal;
    return;
  }
  const id = run.candidates.save(changes);
  const files = Object.keys(changes);
  if (files.length === 0 || run.state().attempts.some(({ candidate }) => candidate.id === id)) {
    yield { type: "repeated", candidateId: id };
    return;
  }

  const { source, cause, lessons } = proposal;
  const candidate = { id, source, cause, lessons, files, diff: diffOf(job, changes) };
  const { verdict, isTrusted } = yield* judgeCandidate(run, candidate, known?.verdict);
  const state = run.state();
  const progress = known && isTrusted ? "better" : compare(state, verdict, isTrusted);
  // A tie goes to the later of two attempts, but the starting files beat a change that gains nothing.
  const kept = progress === "better" || (progress === "same" && state.best !== state.replayed);
  yield { type: "attempted", candidate, verdict, improved: progress === "better", kept };
}

export function diffOf(job: Job, changes: Changes): string {
  return unifiedDiff(patchOf(changes, job.original));
}

/** Without the files that are as they started, and in order, so that the same files always hash the same. */
function realChanges({ snapshot: { workspace } }: Job, changes: Changes): Changes {
  const differs = ([path, text]: [string, string | null]) =>
    text === null ? workspace.has(path) : text.trimEnd() !== workspace.read(path)?.trimEnd();
  const entries = Object.entries(changes).filter(differs);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function objectionTo({ guard, snapshot }: Job, changes: Changes): EventOf<"refused"> | undefined {
  for (const [path, text] of Object.entries(changes)) {
    const unwritable = snapshot.whyUnwritable(path, text);
    const reason = unwritable ?? guard.objection(path, text);
    if (reason) return { type: "refused", reason, paths: [path], isProtected: !unwritable };
  }
  return undefined;
}

function compare(state: RunState, verdict: Verdict, isTrusted: boolean) {
  const standing = standingVerdict(state);
  if (!standing) return "better";
  if (!isTrusted) return "worse";
  // The task's own examples outrank any number of generated tests.
  const [after, before] = [failedExamples(state, verdict), failedExamples(state, standing)];
  if (after !== undefined && before !== undefined && after !== before) return after < before ? "better" : "worse";
  return progressOf(verdict, standing);
}
