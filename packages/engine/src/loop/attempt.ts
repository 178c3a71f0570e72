import {
  type Attempt,
  type Changes,
  type EventOf,
  type Proposal,
  standingVerdict,
  type Verdict,
} from "@reflexion/core";
import { progressOf } from "@reflexion/evaluator";
import { patchOf, unifiedDiff } from "@reflexion/executor";
import type { Job } from "../jobs/job.ts";
import { changesOf } from "./brief.ts";
import type { Events, Run } from "./run.ts";

/** Takes a proposal, whoever made it, through protection, execution and confirmation. */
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

  const { baseline } = run.state();
  yield { type: "working", role: "executor", activity: "running the check" };
  let verdict = known?.verdict ?? (await job.check(changes, baseline));
  if (verdict.kind === "passed" && job.confirm) {
    yield { type: "progress", text: "confirming in a fresh copy" };
    verdict = await job.check(changes, baseline);
    if (verdict.kind !== "passed")
      yield { type: "warning", message: "The check is flaky: the same files passed, then failed." };
  }
  const { source, cause, lessons } = proposal;
  const candidate = { id, source, cause, lessons, files, diff: unifiedDiff(patchOf(changes, job.original)) };
  yield {
    type: "attempted",
    candidate,
    verdict,
    ...(known && verdict === known.verdict ? { improved: true, kept: true } : standingOf(run, verdict)),
  };
}

/** Without the files that are as they started, and in order, so that the same files always hash the same. */
function realChanges({ snapshot: { workspace } }: Job, changes: Changes): Changes {
  const differs = ([path, text]: [string, string | null]) =>
    text === null ? workspace.has(path) : text.trimEnd() !== workspace.read(path)?.trimEnd();
  return Object.fromEntries(
    Object.entries(changes)
      .filter(differs)
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

function objectionTo({ guard, snapshot }: Job, changes: Changes): EventOf<"refused"> | undefined {
  for (const [path, text] of Object.entries(changes)) {
    const unwritable = snapshot.whyUnwritable(path);
    const reason = unwritable ?? guard.objection(path, text);
    if (reason) return { type: "refused", reason, paths: [path], isProtected: !unwritable };
  }
  return undefined;
}

/** Never goes backwards. A tie goes to the later of two attempts, but the starting files beat a change that gains nothing. */
function standingOf(run: Run, verdict: Verdict): { improved: boolean; kept: boolean } {
  const state = run.state();
  const standing = standingVerdict(state);
  const progress = standing ? progressOf(verdict, standing) : "better";
  return {
    improved: progress === "better",
    kept: progress === "better" || (progress === "same" && state.best !== null),
  };
}
