// What to answer about a job. Before its run begins only the queue knows of it; afterwards the vault does too.

import { setTimeout as sleep } from "node:timers/promises";
import type { RunResult, ShownRun } from "@reflexion/core";
import * as z from "zod";
import { answerTo, Refusal } from "../refusal.ts";
import type { Ending, RunQueue, Ticket } from "../run-queue.ts";

/** A job with no result: `queued` or `running`, or else `cancelled` or `blocked` before it began. */
export const JobStatus = z.object({
  version: z.literal(1),
  id: z.string(),
  outcome: z.enum(["queued", "running", "cancelled", "blocked"]),
  reason: z.string().optional(),
  hint: z.string().optional(),
});
export type JobStatus = z.infer<typeof JobStatus>;

/** Long enough to learn that a job cannot start, and too short to wait for a clone. */
const STARTING_MS = 3000;

export function isPending({ outcome }: { outcome: string }): boolean {
  return outcome === "queued" || outcome === "running";
}

/** A caller who hangs up has no id to ask for the result with, so the run is cancelled. */
export async function waitedFor(ticket: Ticket, caller: AbortSignal): Promise<RunResult | JobStatus> {
  if (caller.aborted) ticket.cancel();
  caller.addEventListener("abort", ticket.cancel);
  return resultOrRefusal(ticket, await ticket.ended);
}

export async function promised(ticket: Ticket): Promise<RunResult | JobStatus> {
  if (ticket.stage !== "queued") await Promise.race([ticket.underWay, sleep(STARTING_MS, undefined, { ref: false })]);
  return ticket.ending ? resultOrRefusal(ticket, ticket.ending) : statusOf(ticket);
}

export async function polled(ticket: Ticket | undefined, show: () => Promise<ShownRun>): Promise<ShownRun | JobStatus> {
  if (ticket && ticket.stage !== "begun") return statusOf(ticket);
  const run = await show();
  if (!ticket || isPending(run)) return run;
  const ending = await ticket.ended;
  return ending.kind === "ran" ? { ...ending.result, ...run } : run;
}

export async function cancelled(
  queue: RunQueue,
  id: string,
  show: () => Promise<ShownRun>,
): Promise<RunResult | JobStatus> {
  const ticket = queue.find(id) ?? ticketOf(await show(), queue);
  ticket.cancel();
  const ending = await ticket.ended;
  return ending.kind === "ran" ? ending.result : statusOf(ticket);
}

function ticketOf(run: ShownRun, queue: RunQueue): Ticket {
  const ticket = queue.find(run.id);
  if (ticket) return ticket;
  const hint = isPending(run) ? "Press Ctrl-C in the terminal that started it." : "It has already ended.";
  throw new Refusal("not-cancellable", `This server is not running ${run.id}.`, hint);
}

function resultOrRefusal(ticket: Ticket, ending: Ending): RunResult | JobStatus {
  if (ending.kind === "refused") throw ending.error;
  return ending.kind === "ran" ? ending.result : statusOf(ticket);
}

function statusOf({ id, stage, ending }: Ticket): JobStatus {
  if (ending?.kind === "withdrawn") return { version: 1, id, outcome: "cancelled", reason: "It had not begun." };
  if (ending?.kind === "refused") {
    const { message, hint } = answerTo(ending.error).body.error;
    return { version: 1, id, outcome: "blocked", reason: message, hint };
  }
  return { version: 1, id, outcome: stage === "queued" ? "queued" : "running" };
}
