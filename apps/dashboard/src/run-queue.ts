import { randomBytes } from "node:crypto";
import type { JobLine, RunResult } from "@reflexion/core";
import type { Reflexion, SolveOptions } from "@reflexion/engine";
import { Refusal } from "./refusal.ts";
import { turnsFor } from "./turns.ts";

export interface RunPolicy {
  /** How many run at once. */
  jobs: number;
  /** How many more may wait for their turn. */
  backlog: number;
  /** The team and the sandbox of every run. A request cannot change them. */
  options: SolveOptions;
}

/** A job that this server has taken. Its id is the one that its run has, or will have. */
export interface Ticket {
  readonly id: string;
  /** A run that has `begun` is in the vault. Until then only this ticket knows of it. */
  stage: "queued" | "preparing" | "begun";
  ending?: Ending;
  readonly ended: Promise<Ending>;
  /** Resolves when it has begun, or has ended without beginning. */
  readonly underWay: Promise<unknown>;
  cancel(): void;
}

/** The last two are for a job that never became a run. */
export type Ending = { kind: "ran"; result: RunResult } | { kind: "refused"; error: unknown } | { kind: "withdrawn" };

export type RunQueue = ReturnType<typeof runQueue>;

/** Ended tickets are kept for those who poll, since only they hold a program's text and output. */
const MOST_REMEMBERED = 200;

/** First come, first served. It lives in memory: for work that must outlive a process, there is `batch --queue`. */
export function runQueue(reflexion: Reflexion, { jobs, backlog, options }: RunPolicy) {
  const tickets = new Map<string, Ticket>();
  const turns = turnsFor(jobs);
  let isClosed = false;

  function submit(line: JobLine): Ticket {
    if (isClosed) throw new Refusal("stopping", "The server is stopping.", "Send the job again once it is back.");
    if (turns.wanted() >= jobs + backlog) {
      const hint = "Try again when a run has ended, or start the dashboard with a larger --jobs or --backlog.";
      throw new Refusal("queue-full", `The queue is full: ${jobs} running and ${backlog} waiting.`, hint);
    }
    const controller = new AbortController();
    const [begun, ended] = [deferred<void>(), deferred<Ending>()];
    const ticket: Ticket = {
      id: randomBytes(5).toString("hex"),
      stage: "queued",
      ended: ended.promise,
      underWay: Promise.race([begun.promise, ended.promise]),
      cancel: () => controller.abort(),
    };
    tickets.set(ticket.id, ticket);
    void endingOf(line, ticket, controller.signal, begun.resolve).then((ending) => {
      ticket.ending = ending;
      ended.resolve(ending);
      forgetOldest();
    });
    return ticket;
  }

  async function endingOf(line: JobLine, ticket: Ticket, signal: AbortSignal, onBegun: () => void): Promise<Ending> {
    function onEvent(): void {
      ticket.stage = "begun";
      onBegun();
    }
    try {
      const result = await turns.take(signal, () => {
        ticket.stage = "preparing";
        return import("@reflexion/batch/job").then(({ solveJob }) =>
          solveJob(reflexion.context, line, { ...options, runId: ticket.id, signal, onEvent }),
        );
      });
      return { kind: "ran", result };
    } catch (error) {
      return signal.aborted ? { kind: "withdrawn" } : { kind: "refused", error };
    }
  }

  function forgetOldest(): void {
    const ended = [...tickets.values()].filter(({ ending }) => ending);
    for (const { id } of ended.slice(0, -MOST_REMEMBERED)) tickets.delete(id);
  }

  async function close(): Promise<void> {
    isClosed = true;
    for (const ticket of tickets.values()) ticket.cancel();
    await Promise.all([...tickets.values()].map(({ ended }) => ended));
  }

  return { submit, close, find: (id: string) => tickets.get(id) };
}

function deferred<Value>() {
  let resolve: (value: Value) => void = () => {};
  const promise = new Promise<Value>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
