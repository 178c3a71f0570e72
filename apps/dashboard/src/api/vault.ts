import { FailureList, FailureQuery, Filters, Recalled, RecallOptions, ShownFailure, Stats } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import * as z from "zod";
import { type Endpoint, endpoint } from "../endpoint.ts";

export function vaultEndpoints(reflexion: Reflexion): Endpoint[] {
  return [
    endpoint({
      name: "recall",
      summary: "Diagnose error text and find its lessons. Nothing is run or stored",
      method: "POST",
      path: "/recall",
      body: RecallOptions.extend({ output: z.string() }),
      answer: Recalled,
      call: ({ body: { output, ...options } }) => reflexion.recall(output, options),
    }),
    endpoint({
      name: "listFailures",
      summary: "Failures by fingerprint, the latest first",
      method: "GET",
      path: "/failures",
      query: FailureQuery,
      answer: FailureList,
      call: ({ query }) => reflexion.listFailures(query),
    }),
    endpoint({
      name: "showFailure",
      summary: "A failure, with its diagnoses and lessons and where it was met",
      method: "GET",
      path: "/failures/:id",
      answer: ShownFailure,
      call: ({ id }) => reflexion.showFailure(id),
    }),
    endpoint({
      name: "stats",
      summary: "Totals, and fix rates by day and by category",
      method: "GET",
      path: "/stats",
      answer: Stats,
      call: () => reflexion.stats(),
    }),
    endpoint({
      name: "filters",
      summary: "The values that the lists' filters can take",
      method: "GET",
      path: "/filters",
      answer: Filters,
      call: () => reflexion.filters(),
    }),
  ];
}
