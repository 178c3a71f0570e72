import { type Attempt, type Candidate, keptSteps, Problem, type Verdict } from "@reflexion/core";
import { categorise, isBeyondLuck, review, vetoFailure } from "@reflexion/evaluator";
import { briefOn, filesOf } from "./brief.ts";
import { execute, measure, secondOpinion } from "./measure.ts";
import type { Events, Run } from "./run.ts";
import { changesOf } from "./run.ts";

/** A verdict is not trusted as a measure of progress if it overturned a pass. */
type Judgement = { verdict: Verdict; isTrusted: boolean };

export async function* checkStartingFiles(run: Run): Events {
  const { job } = run;
  const hasCode = job.target === null || job.snapshot.workspace.has(job.target);
  if (!hasCode || run.state().baseline) return;
  yield { type: "working", role: "executor", activity: "running the check" };
  yield { type: "checked", verdict: await withCategory(run, await execute(run, {})) };
}

/** Executes a candidate again with the whole check: after the tests or the project may have changed, or a narrowed run. */
export async function* recheck(run: Run, { candidate }: Attempt): Events {
  yield { type: "working", role: "executor", activity: "running the whole check" };
  run.measured.set(candidate.id, { verdict: await execute(run, changesOf(run, { candidate })), isRepeated: false });
  const { verdict } = yield* judgeCandidate(run, candidate, null);
  yield { type: "rechecked", candidateId: candidate.id, verdict };
}

/** A pass that may be luck stands only once it has been repeated in a fresh copy. Nor may a review have vetoed it. */
export async function* judgeCandidate(run: Run, candidate: Candidate, base: Attempt | null): Events<Judgement> {
  const changes = changesOf(run, { candidate });
  if (!run.measured.has(candidate.id)) yield { type: "working", role: "executor", activity: "running the check" };
  const { verdict, isRepeated } = await measure(run, changes, base);
  if (verdict.kind !== "passed") return { verdict: await withCategory(run, verdict), isTrusted: true };

  const steps = [...keptSteps(run.state()), ...candidate.steps];
  if (run.job.confirm && !isRepeated && !isBeyondLuck(base?.verdict ?? run.state().baseline, steps)) {
    yield { type: "progress", text: "confirming in a fresh copy" };
    const overturning = await secondOpinion(run, changes, base);
    if (overturning) {
      yield { type: "warning", message: "The check is flaky: the same files passed, then failed." };
      return { verdict: namedFlaky(overturning), isTrusted: false };
    }
  }

  const veto = candidate.source === "model" ? yield* vetoOf(run, candidate, verdict) : undefined;
  if (veto === undefined) return { verdict, isTrusted: true };
  const { stdout, durationMs } = verdict;
  return {
    verdict: { kind: "failed", failures: [vetoFailure(veto)], counts: null, stdout, durationMs },
    isTrusted: false,
  };
}

function namedFlaky(verdict: Verdict): Verdict {
  if (verdict.kind !== "failed") return verdict;
  const [first, ...rest] = verdict.failures;
  const message = `${first.message}\nThe check is flaky: these same files passed just before.`;
  const suggestion = "The check is flaky. Look for randomness, timing, or order that is not fixed.";
  return { ...verdict, failures: [{ ...first, message, suggestion }, ...rest] };
}

/** The evaluator's reason for rejecting a passing candidate, if it has one. */
async function* vetoOf(run: Run, candidate: Candidate, verdict: Verdict): Events<string | undefined> {
  if (!run.team.evaluator) return undefined;
  yield { type: "working", role: "evaluator", activity: "reviewing" };
  const brief = briefOn(run, { candidate, verdict });
  const answer = await unlessBudgetSpent(review(brief, candidate.diff, filesOf(brief), run.team.evaluator));
  yield answer
    ? { type: "reviewed", ...answer }
    : { type: "warning", message: "The review gave no ruling, so the pass stands." };
  return answer?.approved === false ? answer.reason : undefined;
}

async function withCategory({ team }: Run, verdict: Verdict): Promise<Verdict> {
  if (!team.evaluator || verdict.kind !== "failed" || verdict.failures[0].category !== "unknown") return verdict;
  const [first, ...rest] = verdict.failures;
  const named = await unlessBudgetSpent(categorise(first, team.evaluator));
  return { ...verdict, failures: [named ?? first, ...rest] };
}

/** An execution that was paid for is not thrown away for want of a second opinion. */
async function unlessBudgetSpent<Value>(answer: Promise<Value>): Promise<Value | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (error instanceof Problem && error.code === "budget-spent") return undefined;
    throw error;
  }
}
