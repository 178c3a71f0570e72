// All that goes through Redis. Each side checks what it reads, since anyone who can reach Redis could have written it.

import { JobLine } from "@reflexion/core";
import * as z from "zod";
import { Fault, StoredReport } from "../result.ts";
import type { Report } from "../solver/report.ts";
import type { Turn } from "../solver/solver.ts";

/** Releases whose messages differ use another queue, and never see each other's. */
export const QUEUE_NAME = "reflexion-2";

/** It can name no model, variable, mount or sandbox: those are the worker's own. */
export const SentTurn = z.object({
  line: JobLine,
  useModel: z.boolean(),
  lessons: z.string(),
  options: z.object({
    attempts: z.int().positive().optional(),
    hint: z.string().optional(),
    vault: z.boolean().optional(),
    acceptGuesses: z.boolean().optional(),
    maxTokens: z.int().positive().optional(),
    maxCost: z.number().positive().optional(),
  }),
}) satisfies z.ZodType<Turn>;

export const SentReport = z.union([StoredReport, z.object({ error: Fault })]) satisfies z.ZodType<Report>;

export function unreadable(what: "job" | "result"): Report {
  const hint = "Run the same release of Reflexion on every machine.";
  return { error: { code: "bad-message", message: `The ${what} on the queue could not be read.`, hint } };
}
