import type { TimedEvent } from "@reflexion/core";
import type { Observer } from "./observer.ts";
import type { Report } from "./solver/report.ts";
import type { Solver, Turn } from "./solver/solver.ts";

export interface Ticket {
  /** The same for the same turn after a restart, so that one which is under way or done is not taken twice. */
  key: string;
  job: string;
  /** 1 goes first. */
  rank: number;
  turn: Turn;
}

/** Where turns are taken: in this process, or by workers. */
export interface Runner {
  /** Empty if there is no model to ask. */
  readonly models: readonly string[];
  /** Whether its jobs read and write this machine's vault. If not, lessons have to travel. */
  readonly sharesVault: boolean;
  /** A job's fault is in its report. */
  take(ticket: Ticket, signal: AbortSignal): Promise<Report>;
  /** The job's result is safe, so what was kept of its turns can go. */
  release(job: string): void;
  close(): Promise<void>;
}

export function localRunner(solver: Solver, observer: Observer): Runner {
  function show(job: string, event: TimedEvent): void {
    if (event.type === "working") observer.onActivity(job, event.activity);
    if (event.type === "progress") observer.onActivity(job, event.text);
    if (event.type === "waiting") observer.onActivity(job, `waiting for ${event.reason}`);
  }
  return {
    models: solver.models,
    sharesVault: true,
    take: ({ job, turn }, signal) => solver.take(turn, signal, (event) => show(job, event)),
    release() {},
    close: solver.close,
  };
}
