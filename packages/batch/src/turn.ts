import type { Reflexion } from "@reflexion/engine";
import type PQueue from "p-queue";
import type { Allowance, Budget } from "./budget.ts";
import type { Groups } from "./groups.ts";
import { idOf, type Library } from "./library.ts";
import type { Observer } from "./observer.ts";
import { hashOf, type Records, type Work } from "./records.ts";
import type { Runner } from "./runner.ts";
import type { Report } from "./solver/report.ts";
import type { Turn } from "./solver/solver.ts";

/** What the jobs of one batch share. */
export interface Batch {
  reflexion: Reflexion;
  options: Pick<Turn["options"], "attempts" | "hint" | "vault" | "acceptGuesses">;
  runner: Runner;
  slots: PQueue;
  budget: Budget;
  groups: Groups;
  library: Library;
  records: Records;
  observer: Observer;
  signal: AbortSignal;
}

/** Others wait for a leader, and the sooner its lesson comes, the more jobs pass at their first try. */
const STEPS = {
  model: { rank: 1, activity: "with the model" },
  replay: { rank: 2, activity: "replaying a lesson" },
  first: { rank: 3, activity: "trying with no model" },
};

/** Runs one try at a job when a slot is free. It rejects only when the batch is stopped. */
export function takeTurn(batch: Batch, work: Work, step: keyof typeof STEPS, allowance?: Allowance): Promise<Report> {
  const { runner, observer, signal } = batch;
  const { rank, activity } = STEPS[step];
  const turn: Turn = {
    line: work.job,
    useModel: step === "model",
    lessons: runner.sharesVault ? "" : work.lessons.join("\n"),
    options: { ...batch.options, ...allowance },
  };
  const lessonIds = step === "replay" ? work.lessons.map(idOf).sort() : [];
  const key = `${step}-${hashOf([work.nonce, lessonIds])}`;

  async function run(): Promise<Report> {
    signal.throwIfAborted();
    observer.onActivity(work.job.id, activity);
    const report = await runner.take({ key, job: work.job.id, rank, turn }, signal);
    signal.throwIfAborted();
    observer.onActivity(work.job.id, null);
    if (!("result" in report)) return report;
    for (const warning of report.warnings) observer.onWarning(warning);
    if (!runner.sharesVault) await batch.library.store(report);
    return report;
  }
  return batch.slots.add(run, { priority: -rank });
}
