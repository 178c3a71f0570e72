import { accessSync, constants, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { asProblem, errorMessage } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import type { Job } from "./job-file.ts";
import { hashOf } from "./records.ts";
import type { JobResult } from "./result.ts";
import { applyResult } from "./solver/hand-over.ts";
import type { Report } from "./solver/report.ts";

export interface Delivery {
  /** A folder for each solved job's patch. */
  out?: string;
  /** Writes each solved job's change into its folder. */
  apply?: boolean;
}

const LONGEST_NAME = 100;

/** Fails before any job is paid for. */
export function prepareOut({ out }: Delivery): void {
  if (out === undefined) return;
  mkdirSync(out, { recursive: true });
  accessSync(out, constants.W_OK);
}

/** Writes what was asked for, and gives the job's line of output. A fix that cannot be written is still in that line. */
export async function deliver(
  reflexion: Reflexion,
  job: Job,
  report: Report,
  { out, apply, skipped }: Delivery & { skipped: boolean },
): Promise<JobResult> {
  const file = out === undefined ? null : resolve(join(out, patchName(job.id)));
  const line: JobResult =
    "result" in report
      ? { job: job.id, ...report.result, skipped, patch: null }
      : { version: 1, job: job.id, error: report.error };
  try {
    // An earlier batch's patch would be taken for this one's.
    if (file) rmSync(file, { force: true });
    if (!("outcome" in line) || line.outcome !== "solved") return line;
    if (file) writeFileSync(file, line.diff);
    line.patch = file;
    if (apply && "directory" in job) {
      await applyResult(reflexion.context, job.directory, line);
      line.applied = true;
    }
    return line;
  } catch (error) {
    if (!("outcome" in line) || line.outcome !== "solved") return line;
    const reason = `The fix passed, but could not be written. ${errorMessage(asProblem(error) ?? error)}`;
    return { ...line, outcome: "blocked", reason, hint: asProblem(error)?.hint ?? null };
  }
}

/** An id is any text, such as `team/api` or `../x`. One that is no plain file name gets a hash, to stay distinct. */
export function patchName(id: string): string {
  const plain = id.replace(/^[.-]|[^\p{L}\p{N}_.-]/gu, "_");
  const isPlain = plain === id && Buffer.byteLength(id) <= LONGEST_NAME;
  return isPlain ? `${id}.patch` : `${[...plain].slice(0, 40).join("")}-${hashOf(id).slice(0, 8)}.patch`;
}
