import * as z from "zod";

/** A project is known by its repository, so a second clone or a renamed folder is the same project. */
export const Project = z.object({ id: z.string(), name: z.string(), root: z.string() });
export type Project = z.infer<typeof Project>;

export const Budget = z.object({
  /** The most replies from the coder that get executed. */
  attempts: z.number(),
  /** The most of them in a row that may gain nothing, if that is limited too. */
  patience: z.number().optional(),
  /** For the whole run. Null is no limit. */
  tokens: z.number().nullable(),
  costUsd: z.number().nullable(),
});
export type Budget = z.infer<typeof Budget>;

/** What a run sets out to do, as its journal records it. */
export const JobSummary = z.object({
  kind: z.enum(["run", "fix"]),
  goal: z.string(),
  /** The user's failing command; null when the run writes a program. */
  command: z.array(z.string()).nullable(),
  hint: z.string().nullable(),
  project: Project,
  budget: Budget,
});
export type JobSummary = z.infer<typeof JobSummary>;

/** Enough to tell later whether the very same process still runs: ids are reused, start times are not. */
export const ProcessMark = z.object({ host: z.string(), pid: z.number(), started: z.string() });
export type ProcessMark = z.infer<typeof ProcessMark>;

/** A file that sits beside the program, under `name`. */
export type Input = { name: string } & ({ path: string } | { text: string });
