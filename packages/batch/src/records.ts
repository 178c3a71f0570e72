import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { asProblem, errorMessage, Failure } from "@reflexion/core";
import { writeWhole } from "@reflexion/files";
import * as z from "zod";
import { ranOutOfBudget } from "./budget.ts";
import type { Job } from "./job-file.ts";
import type { Observer } from "./observer.ts";
import { hasPassed, StoredReport } from "./result.ts";
import type { Report, RunReport } from "./solver/report.ts";

const Progress = z.object({
  /** Of the starting files. Absent if they could not be seen, and then the job is never skipped. */
  digest: z.string().optional(),
  /** Of the models and options. A failure stands only while they are the same. */
  settings: z.string(),
  /** Tells this job's turns on the queue from those of an earlier try at the same line. */
  nonce: z.string(),
  /** Those that it has been given, each a line of a lesson file. */
  lessons: z.array(z.string()),
  /** Its last try with no model, once it has been chosen to have one. */
  leadsAfter: StoredReport.extend({ obstacle: Failure }).optional(),
  ended: StoredReport.optional(),
});

/** A job, and how far it has come. */
export type Work = z.infer<typeof Progress> & { job: Job };

/** A private file for each job line, from which a later batch goes on. */
export interface Records {
  open(job: Job, digest: string | undefined, isFresh: boolean): Work;
  save(work: Work): void;
  forget(work: Work): void;
}

const KEPT_MS = 90 * 24 * 60 * 60 * 1000;

export function recordsIn(folder: string, settings: string, { onWarning }: Observer): Records {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  removeOld(folder);
  const fileOf = (job: Job) => join(folder, `${hashOf(job)}.json`);

  /** The work in hand is worth more than its record. */
  function orWarn(change: () => void): void {
    try {
      change();
    } catch (error) {
      onWarning(`Progress cannot be saved, so a restart may repeat jobs. ${errorMessage(asProblem(error) ?? error)}`);
    }
  }

  return {
    open(job, digest, isFresh) {
      const saved = isFresh ? undefined : load(fileOf(job));
      if (saved && stands(saved, digest, settings)) return { ...saved, job };
      return { job, digest, settings, nonce: randomUUID(), lessons: [] };
    },
    save({ job, ...progress }) {
      orWarn(() => writeWhole(fileOf(job), JSON.stringify(progress), { flush: progress.ended !== undefined }));
    },
    forget: ({ job }) => orWarn(() => rmSync(fileOf(job), { force: true })),
  };
}

/** Whether the job itself decided the outcome, and not a machine, a provider or the budget. */
export function isConclusive(report: Report, isModelExpected: boolean): report is RunReport {
  if (!("result" in report) || ranOutOfBudget(report.result)) return false;
  const { outcome, modelCalls, attempts } = report.result;
  // A worker may have had no model.
  const hadItsChance = !isModelExpected || modelCalls + attempts > 0;
  const isFinal = hasPassed(report.result) || (outcome === "suggested" && report.obstacle === null);
  return isFinal || (["exhausted", "stuck", "suggested"].includes(outcome) && hadItsChance);
}

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

function stands(saved: z.infer<typeof Progress>, digest: string | undefined, settings: string): boolean {
  if (saved.digest !== digest || (saved.ended && digest === undefined)) return false;
  return saved.settings === settings || (saved.ended !== undefined && hasPassed(saved.ended.result));
}

/** A record that is absent, damaged or of another release only means that its job runs again. */
function load(file: string) {
  try {
    return Progress.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return undefined;
  }
}

function removeOld(folder: string): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isFile() && stats.mtimeMs < Date.now() - KEPT_MS) rmSync(file, { force: true });
  }
}
