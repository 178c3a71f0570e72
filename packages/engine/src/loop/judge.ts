import { type Candidate, type Changes, type Probe, Problem, type RunEvent, type Verdict } from "@reflexion/core";
import { categorise, review, vetoFailure } from "@reflexion/evaluator";
import { briefOn, filesOf } from "./brief.ts";
import { withoutDropped } from "./generated-tests.ts";
import type { Events, Run } from "./run.ts";

/** A verdict is not trusted as a measure of progress if it overturned a pass. */
type Judgement = { verdict: Verdict; isTrusted: boolean };
type Judging<Result> = AsyncGenerator<RunEvent, Result>;

export async function* checkStartingFiles(run: Run): Events {
  const { job } = run;
  const hasCode = job.target === null || job.snapshot.workspace.has(job.target);
  if (!hasCode || run.state().baseline) return;
  yield { type: "working", role: "executor", activity: "running the check" };
  yield { type: "checked", verdict: await withCategory(run, await execute(run, {})) };
}

/** Executes the best candidate again, after the tests or the project may have changed. It is no new attempt. */
export async function* recheckBest(run: Run): Events {
  const { best } = run.state();
  if (!best) return;
  const { verdict } = yield* judgeCandidate(run, best.candidate);
  yield { type: "attempted", candidate: best.candidate, verdict, improved: best.improved, kept: true };
}

/** A pass stands only once it has been repeated in a fresh copy, and no review has vetoed it. */
export async function* judgeCandidate(run: Run, candidate: Candidate, known?: Verdict): Judging<Judgement> {
  const changes = run.candidates.load(candidate.id);
  yield { type: "working", role: "executor", activity: "running the check" };
  const verdict = known ?? (await execute(run, changes));
  if (verdict.kind !== "passed") return { verdict: await withCategory(run, verdict), isTrusted: true };

  if (run.job.confirm) {
    yield { type: "progress", text: "confirming in a fresh copy" };
    const again = await execute(run, changes);
    if (again.kind !== "passed") {
      yield { type: "warning", message: "The check is flaky: the same files passed, then failed." };
      return { verdict: namedFlaky(again), isTrusted: false };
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

export function execute({ job, state }: Run, changes: Changes, probe?: Probe): Promise<Verdict> {
  return job.check({ ...changes, ...withoutDropped(state()) }, state().baseline, probe);
}

function namedFlaky(verdict: Verdict): Verdict {
  if (verdict.kind !== "failed") return verdict;
  const [first, ...rest] = verdict.failures;
  const message = `${first.message}\nThe check is flaky: these same files passed just before.`;
  const suggestion = "The check is flaky. Look for randomness, timing, or order that is not fixed.";
  return { ...verdict, failures: [{ ...first, message, suggestion }, ...rest] };
}

/** The evaluator's reason for rejecting a passing candidate, if it has one. */
async function* vetoOf(run: Run, candidate: Candidate, verdict: Verdict): Judging<string | undefined> {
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
