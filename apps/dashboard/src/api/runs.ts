import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import { type Endpoint, endpoint, Paging } from "../endpoint.ts";
import type { RunQueue } from "../run-queue.ts";

export function runEndpoints(reflexion: Reflexion, _queue: RunQueue | undefined): Endpoint[] {
  return [
    endpoint({
      name: "listRuns",
      summary: "Runs, newest first",
      method: "GET",
      path: "/runs",
      query: Paging,
      answer: z.unknown(),
      call: ({ query }) => reflexion.listRuns(query),
    }),
    endpoint({
      name: "showRun",
      summary: "A run, with its events",
      method: "GET",
      path: "/runs/:id",
      answer: z.unknown(),
      call: ({ id }) => reflexion.showRun(id),
    }),
  ];
}
