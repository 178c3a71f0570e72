import { JobLine, jobSchemaFor, RunEvents, RunList, RunQuery, RunResult, ShownRun } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import { type Endpoint, endpoint } from "../endpoint.ts";
import { Refusal } from "../refusal.ts";
import type { RunQueue } from "../run-queue.ts";
import { cancelled, isPending, JobStatus, polled, promised, waitedFor } from "./tickets.ts";

export function runEndpoints(reflexion: Reflexion, queue: RunQueue | undefined): Endpoint[] {
  function allowedQueue(): RunQueue {
    if (queue) return queue;
    throw new Refusal(
      "runs-not-allowed",
      "This server runs nothing.",
      "Start it with: reflexion dashboard --allow-runs",
    );
  }

  return [
    endpoint({
      name: "listRuns",
      summary: "Runs, newest first",
      method: "GET",
      path: "/runs",
      query: RunQuery,
      answer: RunList,
      call: ({ query }) => reflexion.listRuns(query),
    }),
    endpoint({
      name: "startRun",
      summary: "Queue a job, and with `wait` answer with its result. Needs --allow-runs",
      method: "POST",
      path: "/runs",
      permit: allowedQueue,
      query: z.object({ wait: z.boolean().default(false) }),
      body: JobLine,
      bodyMeant: jobSchemaFor,
      answer: z.union([RunResult, JobStatus]),
      isPending,
      call({ query, body, signal }) {
        const ticket = allowedQueue().submit(body);
        return query.wait ? waitedFor(ticket, signal) : promised(ticket);
      },
    }),
    endpoint({
      name: "showRun",
      summary: "A run with its events, and its result once it has ended",
      method: "GET",
      path: "/runs/:id",
      answer: z.union([ShownRun, JobStatus]),
      call: ({ id }) => polled(queue?.find(id), () => reflexion.showRun(id)),
    }),
    endpoint({
      name: "runEvents",
      summary: "A run's events from a position on",
      method: "GET",
      path: "/runs/:id/events",
      query: z.object({ from: z.int().min(0).default(0) }),
      answer: RunEvents,
      call: ({ id, query }) => reflexion.runEvents(id, query.from),
    }),
    endpoint({
      name: "cancelRun",
      summary: "Cancel a job that this server took, and answer once it has stopped. Needs --allow-runs",
      method: "POST",
      path: "/runs/:id/cancel",
      permit: allowedQueue,
      answer: z.union([RunResult, JobStatus]),
      call: ({ id }) => cancelled(allowedQueue(), id, () => reflexion.showRun(id)),
    }),
  ];
}
