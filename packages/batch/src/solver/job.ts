import { resolve } from "node:path";
import { type JobLine, jobSchemaFor, type RunResult } from "@reflexion/core";
import type { Context, SolveOptions } from "@reflexion/engine";
import { fix, parseOptions, run } from "@reflexion/engine/parts";
import { withClone } from "./repository.ts";
import { fixAfterSetup } from "./setup.ts";

export type JobOptions = SolveOptions & {
  /** Writes a confirmed pass back into a job's folder. Nothing else is ever written. */
  apply?: boolean;
};

/** Solves one job line. Its result is redacted unless `redact` is false, since it usually leaves this machine. */
export async function solveJob(
  context: Context,
  line: JobLine,
  { apply, ...options }: JobOptions = {},
): Promise<RunResult> {
  const { id, ...job } = parseOptions(jobSchemaFor(line), line);
  const common = { redact: true, ...options };
  if ("task" in job) return run(context, { ...common, ...job, write: false });

  const { setup, ...given } = job;
  const fixIn = (directory: string, dryRun: boolean) => {
    const fixing = { ...common, ...given, command: [job.command].flat(), directory, dryRun };
    return setup ? fixAfterSetup(context, [setup].flat(), fixing) : fix(context, fixing);
  };
  if ("directory" in job) return fixIn(resolve(context.cwd, job.directory), !apply);
  return withClone(context, job.repository, options.signal, (directory) => fixIn(directory, true));
}
