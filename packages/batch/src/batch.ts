import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import type { Category } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import PQueue from "p-queue";
import { budgetOf } from "./budget.ts";
import { type Delivery, deliver, prepareOut } from "./deliver.ts";
import { groups } from "./groups.ts";
import type { Job } from "./job-file.ts";
import { library } from "./library.ts";
import type { Observer } from "./observer.ts";
import { hashOf, isConclusive, recordsIn, type Work } from "./records.ts";
import { isOpen } from "./result.ts";
import { localRunner, type Runner } from "./runner.ts";
import { replayLateLessons, settle } from "./settle.ts";
import { batchFolder } from "./solver/hand-over.ts";
import type { Report } from "./solver/report.ts";
import { openSolver, type SolverOptions } from "./solver/solver.ts";
import { startingDigest } from "./solver/starting-files.ts";
import type { Batch } from "./turn.ts";

export interface BatchOptions extends Delivery, Omit<SolverOptions, "isWorker" | "signal" | "onEvent"> {
  /** How many jobs run, or are on the queue, at once. */
  jobs?: number;
  /** A Redis URL. Without one, the jobs run in this process. */
  queue?: string;
  /** For each job that names none of its own. */
  failOn?: Category[];
  /** Runs every job, whatever an earlier batch found. */
  fresh?: boolean;
  signal: AbortSignal;
}

const MOST_ON_QUEUE = 256;
const MOST_BY_DEFAULT = 8;
const LOOKS_AT_ONCE = 8;

/** Gives the observer each job's result once. After the signal it returns early, and the next call goes on from there. */
export async function runBatch(reflexion: Reflexion, jobs: readonly Job[], options: BatchOptions, observer: Observer) {
  const { queue, signal } = options;
  setMaxListeners(0, signal);
  prepareOut(options);
  const runner = await openRunner(reflexion, options, observer);
  const concurrency = options.jobs ?? (queue ? MOST_ON_QUEUE : Math.min(availableParallelism(), MOST_BY_DEFAULT));
  try {
    const { attempts, hint, vault, team, acceptGuesses } = options;
    const batch: Batch = {
      ...{ reflexion, runner, observer, signal },
      options: { attempts, hint, vault, acceptGuesses },
      slots: new PQueue({ concurrency }),
      budget: budgetOf(options),
      groups: groups(),
      library: library(reflexion, observer, vault !== false),
      records: recordsIn(
        batchFolder(reflexion.context),
        hashOf([runner.models, team, attempts, hint, vault, acceptGuesses]),
        observer,
      ),
    };
    await finishAll(batch, await openAll(batch, jobs, options), options);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await runner.close();
  }
}

async function openRunner(reflexion: Reflexion, options: BatchOptions, observer: Observer): Promise<Runner> {
  const { queue, jobs, fresh, out, apply, partial, failOn, signal, ...solving } = options;
  if (queue === undefined) return localRunner(await openSolver(reflexion.context, solving), observer);
  const { queueRunner } = await import("./queue/runner.ts");
  return queueRunner(reflexion, queue, observer);
}

/** All are opened before any starts, so that no job asks the model for what a finished one has already taught. */
function openAll(batch: Batch, jobs: readonly Job[], { fresh = false, failOn }: BatchOptions): Promise<Work[]> {
  const looks = new PQueue({ concurrency: LOOKS_AT_ONCE });
  return allOf(jobs, (job) =>
    looks.add(async () => {
      batch.signal.throwIfAborted();
      const digest = await startingDigest(batch.reflexion.context, job, batch.signal);
      // As a part of the line, so that a pass which ignored these findings is not taken for this batch's.
      const work = batch.records.open(failOn && !("task" in job) ? { failOn, ...job } : job, digest, fresh);
      if (work.ended) batch.library.shelve(work.ended);
      return work;
    }),
  );
}

async function finishAll(batch: Batch, works: readonly Work[], delivery: Delivery): Promise<void> {
  const { reflexion, records, runner, observer } = batch;
  const unsolved: (() => Promise<void>)[] = [];

  function keep(work: Work, report: Report): void {
    if (isConclusive(report, runner.models.length > 0)) records.save({ ...work, ended: report });
    else records.forget(work);
  }

  async function finish(work: Work, report: Report): Promise<void> {
    const skipped = report === work.ended;
    keep(work, report);
    runner.release(work.job.id);
    observer.onResult(await deliver(reflexion, work.job, report, { ...delivery, skipped }));
  }

  await allOf(works, async (work) => {
    const report = work.ended ?? (await settle(batch, work));
    if (!isOpen(report) || "task" in work.job) return finish(work, report);
    // A job that comes after it may yet teach its fix.
    keep(work, report);
    unsolved.push(async () => finish(work, await replayLateLessons(batch, work, report)));
  });
  await allOf(unsolved, (lastTry) => lastTry());
}

/** Unlike Promise.all, it waits for the others when one fails, so that nothing runs on after the batch is closed. */
async function allOf<Item, Value>(items: readonly Item[], work: (item: Item) => Promise<Value>): Promise<Value[]> {
  const promises = items.map(work);
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
