import { asProblem, errorMessage } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import { Queue, QueueEvents } from "bullmq";
import type { Observer } from "../observer.ts";
import type { Runner, Ticket } from "../runner.ts";
import { clearToSend } from "../solver/hand-over.ts";
import type { Report } from "../solver/report.ts";
import type { Turn } from "../solver/solver.ts";
import { connect, within } from "./connection.ts";
import { QUEUE_NAME, SentReport, unreadable } from "./protocol.ts";

interface SentTicket extends Ticket {
  end(report: Report): void;
}

/** Events make a batch prompt, but can be missed. Looking at each awaited turn this often makes it right. */
const LOOK_MS = 3000;
const CLOSE_MS = 3000;
/** For a batch that was killed and never run again. */
const KEEP = { age: 7 * 24 * 60 * 60 };

/** Puts each turn on the queue, and waits for a worker's report. */
export async function queueRunner(reflexion: Reflexion, url: string, { onWarning }: Observer): Promise<Runner> {
  const { redis: connection, address } = await connect(url, onWarning);
  const queue = new Queue(QUEUE_NAME, { connection }).on("error", () => {});
  const events = new QueueEvents(QUEUE_NAME, { connection }).on("error", () => {});
  const awaited = new Map<string, SentTicket>();
  const keysByJob = new Map<string, string[]>();
  const removals = new Set<Promise<unknown>>();

  /** Adding a turn that is already there does nothing, so this also restores one that Redis has lost. */
  async function look(key: string): Promise<void> {
    const ticket = awaited.get(key);
    if (!ticket) return;
    const state = await queue.getJobState(key);
    if (state === "completed" || state === "failed") {
      const job = await queue.getJob(key);
      if (job) ticket.end(state === "failed" ? lostTurn(job.failedReason) : reportIn(job.returnvalue));
    } else if (state === "unknown" && awaited.has(key)) {
      const options = { jobId: key, priority: ticket.rank, removeOnComplete: KEEP, removeOnFail: KEEP };
      await queue.add("turn", ticket.turn, options);
    }
  }

  /** Trouble with the connection is told once, by the connection. This is for the rest, such as a full Redis. */
  function complain(error: unknown): void {
    if (connection.status === "ready")
      onWarning(`Redis refused a request, which will be sent again: ${errorMessage(error)}`);
  }

  async function lookAtAll(): Promise<void> {
    if (connection.status !== "ready" || awaited.size === 0) return;
    await Promise.all([...awaited.keys()].map(look));
    // Some hosted services do not list their clients.
    const workers = await queue.getWorkersCount().catch(() => undefined);
    if (workers === 0) onWarning(`No worker is connected. Start one: reflexion worker --queue ${address}`);
  }

  function remove(key: string): void {
    const removal: Promise<unknown> = queue
      .remove(key)
      .catch(() => {})
      .finally(() => removals.delete(removal));
    removals.add(removal);
  }

  for (const name of ["completed", "failed"] as const) {
    events.on(name, ({ jobId }: { jobId: string }) => look(jobId).catch(complain));
  }
  const timer = setInterval(() => lookAtAll().catch(complain), LOOK_MS);

  return {
    models: ["the workers' own"],
    sharesVault: false,
    async take(ticket, signal) {
      const turn = await cleared(reflexion, ticket.turn);
      if ("error" in turn) return turn;
      const { key, job } = ticket;
      keysByJob.set(job, [...(keysByJob.get(job) ?? []), key]);
      signal.throwIfAborted();
      return new Promise((resolve, reject) => {
        const stop = () => reject(signal.reason);
        signal.addEventListener("abort", stop);
        const end = (report: Report) => {
          awaited.delete(key);
          signal.removeEventListener("abort", stop);
          resolve(report);
        };
        awaited.set(key, { ...ticket, turn, end });
        look(key).catch(complain);
      });
    },
    release(job) {
      keysByJob.get(job)?.forEach(remove);
      keysByJob.delete(job);
    },
    async close() {
      clearInterval(timer);
      // A stopped batch takes back the turns that no worker has begun. The others are there for it to find next time.
      const withdrawals = [...awaited.keys()].map(async (key) => {
        awaited.delete(key);
        if ((await queue.getJobState(key)) !== "completed") await queue.remove(key);
      });
      await within(CLOSE_MS, Promise.allSettled([...withdrawals, ...removals]));
      await within(CLOSE_MS, Promise.allSettled([events.close(), queue.close()]));
      connection.disconnect();
    },
  };
}

/** The turn as it may leave this machine, or why it may not. */
async function cleared(reflexion: Reflexion, turn: Turn): Promise<Turn | Extract<Report, { error: unknown }>> {
  try {
    const { isPrivate } = clearToSend(reflexion.context, turn.line, turn.options.hint);
    // The worker would otherwise keep a private project's fix, and offer it to others.
    return isPrivate && turn.useModel ? { ...turn, options: { ...turn.options, vault: false } } : turn;
  } catch (error) {
    const problem = asProblem(error);
    if (!problem) throw error;
    return { error: { code: problem.code, message: problem.message, hint: problem.hint } };
  }
}

function reportIn(value: unknown): Report {
  return SentReport.safeParse(value).data ?? unreadable("result");
}

function lostTurn(reason: string): Report {
  const hint = "See the workers' logs: the job may need more memory than they have. Then run the batch again.";
  return { error: { code: "worker-died", message: `No worker lived to finish this job (${reason}).`, hint } };
}
