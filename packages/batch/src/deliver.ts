import { accessSync, constants, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { asProblem, errorMessage, type RunResult } from "@reflexion/core";
import type { Reflexion } from "@reflexion/engine";
import { attempt } from "@reflexion/files";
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
  /** Does both for what an unsolved job did mend, too. */
  partial?: boolean;
}

const WORTHS = ["solved", "suggested", "partial"] as const;
type Worth = (typeof WORTHS)[number];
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
  { out, apply, partial, skipped }: Delivery & { skipped: boolean },
): Promise<JobResult> {
  // An earlier batch's patch would be taken for this one's.
  if (out !== undefined) attempt(() => removePatches(out, job), undefined);
  if ("error" in report) return { version: 1, job: job.id, error: report.error };

  const line: JobResult = { job: job.id, ...report.result, skipped, patch: null };
  const isPartialWanted = (("task" in job ? undefined : job.partial) ?? partial) === true;
  const worth = worthOf(line, isPartialWanted);
  try {
    if (worth && out !== undefined) line.patch = await writePatch(reflexion, line, patchFile(out, worth, job));
    if (worth && worth !== "suggested" && apply && "directory" in job) {
      await applyResult(reflexion.context, job.directory, line);
      line.applied = true;
    }
    return line;
  } catch (error) {
    const reason = `The fix could not be written. ${errorMessage(asProblem(error) ?? error)}`;
    return { ...line, outcome: "blocked", reason, hint: asProblem(error)?.hint ?? null };
  }
}

function worthOf({ outcome, partial, steps }: RunResult, isPartialWanted: boolean): Worth | undefined {
  if (outcome === "solved" || outcome === "suggested") return outcome;
  if (!partial || !isPartialWanted) return undefined;
  return steps.some(({ needsWord }) => needsWord) ? "suggested" : "partial";
}

async function writePatch(reflexion: Reflexion, { id, diff }: RunResult, file: string): Promise<string> {
  mkdirSync(dirname(file), { recursive: true });
  // Only a run of this machine's has the files' own bytes.
  writeFileSync(file, (await reflexion.patchOfRun(id)) ?? diff);
  return file;
}

function removePatches(out: string, job: Job): void {
  for (const worth of WORTHS) rmSync(patchFile(out, worth, job), { force: true });
}

/** Whoever applies every patch in the folder gets only confirmed fixes. */
function patchFile(out: string, worth: Worth, { id }: Job): string {
  return resolve(out, worth === "solved" ? "." : worth, patchName(id));
}

/** An id is any text, such as `team/api` or `../x`. One that is no plain file name gets a hash, to stay distinct. */
export function patchName(id: string): string {
  const plain = id.replace(/^[.-]|[^\p{L}\p{N}_.-]/gu, "_");
  const isPlain = plain === id && Buffer.byteLength(id) <= LONGEST_NAME;
  return isPlain ? `${id}.patch` : `${[...plain].slice(0, 40).join("")}-${hashOf(id).slice(0, 8)}.patch`;
}
