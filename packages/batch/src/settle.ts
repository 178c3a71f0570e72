import type { Failure } from "@reflexion/core";
import { idOf } from "./library.ts";
import type { Work } from "./records.ts";
import { hasPassed, type OpenReport, wantsMore } from "./result.ts";
import type { Report, RunReport } from "./solver/report.ts";
import { type Batch, takeTurn } from "./turn.ts";

/** A job that this many of its group's fixes did not suit has its own bug, and no longer waits for the others. */
const MOST_MISSES = 2;

/** Takes a job as far as lessons, and then the model, will take it. */
export async function settle(batch: Batch, work: Work): Promise<Report> {
  const { job, leadsAfter } = work;
  if (leadsAfter) return lead(batch, work, leadsAfter);
  batch.records.save(work);
  if ("task" in job && !job.code) return (await askModel(batch, work)) ?? noBudget();

  const first = await takeTurn(batch, work, "first");
  if (!wantsMore(first)) return first;
  // It has just tried these, since it ran beside the vault.
  if (batch.runner.sharesVault) carry(work, await batch.library.fromBefore(first.obstacle));
  return follow(batch, work, first);
}

/** Replays what the vault and the job's group know, and leads the group when nobody else does. */
async function follow(batch: Batch, work: Work, report: OpenReport, misses = 0): Promise<Report> {
  const { library, groups, runner } = batch;
  const { obstacle } = report;
  const known = await library.fromBefore(obstacle);
  const hasNews = () => carry(work, [...known, ...library.fromBatch(obstacle)]);
  const isFollowing = misses < MOST_MISSES && batch.options.vault !== false;

  while (!hasNews() || !isFollowing) {
    if (runner.models.length === 0) return report;
    const leader = isFollowing && groups.leaderOf(report);
    if (!leader) return lead(batch, work, report);
    await leader;
  }
  const next = await takeTurn(batch, work, "replay");
  if (!wantsMore(next)) return next;
  // The vault's older lessons say nothing of whether the group shares a fix.
  const isMiss = next.obstacle.fingerprint === obstacle.fingerprint && library.fromBatch(obstacle).length > 0;
  return follow(batch, work, next, isMiss ? misses + 1 : misses);
}

function lead(batch: Batch, work: Work, before: OpenReport): Promise<Report> {
  return batch.groups.lead(before, async () => {
    // After a restart this job leads again, and so finds the turn that a worker may already have taken.
    work.leadsAfter = before;
    batch.records.save(work);
    const report = await askModel(batch, work, before.obstacle);
    return report ?? { ...before, result: { ...before.result, ...BUDGET_SPENT } };
  });
}

/** Undefined if the budget is spent. */
async function askModel(batch: Batch, work: Work, obstacle?: Failure): Promise<Report | undefined> {
  const report = await batch.budget.spend((allowance) => takeTurn(batch, work, "model", allowance));
  if (report && "result" in report) batch.library.shelve(report, obstacle);
  return report;
}

/** One more try with no model, if there are lessons for the job's failure that it has not had. */
export async function replayLateLessons(batch: Batch, work: Work, report: OpenReport): Promise<Report> {
  const { library } = batch;
  const obstacles = [work.leadsAfter?.obstacle ?? [], report.obstacle].flat();
  const known = await Promise.all(obstacles.map(library.fromBefore));
  if (!carry(work, [...known.flat(), ...obstacles.flatMap(library.fromBatch)])) return report;
  const next = await takeTurn(batch, work, "replay");
  if (!("result" in next) || !hasPassed(next.result)) return report;
  return report === work.ended ? next : withUsageOf(report, next);
}

/** Adds lessons to those that go with the job. True if any is new to it. */
function carry(work: Work, lessons: readonly string[]): boolean {
  const count = work.lessons.length;
  work.lessons = [...new Map([...work.lessons, ...lessons].map((line) => [idOf(line), line])).values()];
  return work.lessons.length > count;
}

function withUsageOf({ result: spent }: RunReport, report: RunReport): RunReport {
  const { attempts, modelCalls, tokens, costUsd, usage } = spent;
  return { ...report, result: { ...report.result, attempts, modelCalls, tokens, costUsd, usage } };
}

const BUDGET_SPENT = {
  reason: "The budget was spent before this job's turn with the model.",
  hint: "Run the batch again: it goes on from here, with a new budget.",
};

function noBudget(): Report {
  return { error: { code: "budget-spent", message: BUDGET_SPENT.reason, hint: BUDGET_SPENT.hint } };
}
