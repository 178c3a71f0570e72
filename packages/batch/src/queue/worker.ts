import { once, setMaxListeners } from "node:events";
import { errorMessage } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import { type Job, WaitingError, Worker } from "bullmq";
import type { WorkerObserver } from "../observer.ts";
import type { Report } from "../solver/report.ts";
import { openSolver, type Solver, type SolverOptions } from "../solver/solver.ts";
import { connect, within } from "./connection.ts";
import { QUEUE_NAME, SentTurn, unreadable } from "./protocol.ts";

export interface WorkerOptions extends Omit<SolverOptions, "isWorker" | "signal" | "onEvent"> {
  /** A Redis URL. */
  queue: string;
  /** How many jobs it runs at once. */
  jobs?: number;
  /** How many seconds a job may go on after the signal, before it is handed back. */
  grace?: number;
  signal: AbortSignal;
}

/** A worker that is silent for 20 s is taken to be dead. A job that has outlived three of them is given up. */
const LIVENESS = { lockDuration: 20_000, lockRenewTime: 5000, stalledInterval: 3000, maxStalledCount: 2 };
const GRACE_SECONDS = 5;
const HAND_BACK_MS = 4000;

export async function runWorker(reflexion: Reflexion, options: WorkerOptions, observer: WorkerObserver): Promise<void> {
  const { queue, jobs: concurrency = 1, grace = GRACE_SECONDS, signal, ...solving } = options;
  const solver = await openSolver(reflexion.context, { ...solving, isWorker: true });
  if (solver.models.length === 0) observer.onWarning("This worker has no model, so a job that needs one fails here.");
  const { redis: connection, address } = await connect(queue, observer.onWarning);

  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const work = (job: Job, token?: string) => take(solver, job, token, stop.signal, observer);
  const worker = new Worker(QUEUE_NAME, work, { connection, concurrency, runRetryDelay: 1000, ...LIVENESS });
  worker.on("error", (error) => {
    // An outage is told once, by the connection.
    if (connection.status === "ready" && !("syscall" in error)) observer.onWarning(errorMessage(error));
  });
  observer.onReady(address);

  if (!signal.aborted) await once(signal, "abort");
  const closed = worker.close();
  await within(grace * 1000, closed);
  stop.abort();
  await within(HAND_BACK_MS, closed);
  connection.disconnect();
  await solver.close();
}

async function take(
  solver: Solver,
  job: Job,
  token: string | undefined,
  signal: AbortSignal,
  observer: WorkerObserver,
): Promise<Report> {
  const turn = SentTurn.safeParse(job.data).data;
  if (!turn) return unreadable("job");
  const name = turn.line.id ?? job.id ?? "";
  observer.onTaken(name);
  const report = await solver.take(turn, signal);
  if (signal.aborted && ("error" in report || report.result.outcome === "cancelled")) {
    await job.moveToWait(token);
    observer.onEnded(name);
    throw new WaitingError();
  }
  observer.onEnded(name, report);
  return report;
}
