import { Failure, RunResult } from "@reflexion/core";
import * as z from "zod";
import type { Report, RunReport } from "./solver/report.ts";

export const Fault = z.object({ code: z.string(), message: z.string(), hint: z.string() });

/** A line of `batch`'s output. */
export type JobResult =
  | (RunResult & {
      job: string;
      /** This is an earlier batch's result. */
      skipped: boolean;
      /** The file under `--out`. */
      patch: string | null;
    })
  | { version: 1; job: string; error: z.infer<typeof Fault> };

/** For reports that come from Redis or from disk. */
export const StoredReport = z.object({
  result: RunResult,
  obstacle: Failure.nullable(),
  projectId: z.string(),
  lessons: z.string(),
  warnings: z.array(z.string()),
}) satisfies z.ZodType<RunReport>;

/** Its check still fails, or passes only by a guess, in a way that a lesson or a model might mend. */
export type OpenReport = RunReport & { obstacle: Failure };

export function isOpen(report: Report): report is OpenReport {
  if (!("result" in report)) return false;
  return report.obstacle !== null && ["exhausted", "stuck", "errored", "suggested"].includes(report.result.outcome);
}

/** A try with no model did all that it could. */
export function wantsMore(report: Report): report is OpenReport {
  return isOpen(report) && ["exhausted", "suggested"].includes(report.result.outcome);
}

export function hasPassed(result: RunResult | JobResult): boolean {
  return "outcome" in result && (result.outcome === "solved" || result.outcome === "already-passing");
}
