import { join } from "node:path";
import { clip, type JobLine, jobSchemaFor, Problem, type RunResult, succeeded } from "@reflexion/core";
import { hostWith, withEmptyTree } from "@reflexion/executor";
import type { Context } from "../context.ts";
import type { SolveOptions } from "../jobs/options.ts";
import { parseOptions } from "../parse-options.ts";
import { fix, run } from "./solve.ts";

export type JobOptions = SolveOptions & {
  /** Writes a confirmed pass back into a job's folder. Nothing else is ever written. */
  apply?: boolean;
};

const CLONE_SECONDS = 600;

/** Solves one job line. Its result is redacted unless `redact` is false, since it usually leaves this machine. */
export async function solveJob(
  context: Context,
  line: JobLine,
  { apply, ...options }: JobOptions = {},
): Promise<RunResult> {
  const { id, ...job } = parseOptions(jobSchemaFor(line), line);
  const common = { redact: true, ...options };
  if ("task" in job) return run(context, { ...common, ...job, write: false });

  const fixing = { ...common, ...job, command: [job.command].flat() };
  if ("directory" in job) return fix(context, { ...fixing, dryRun: !apply });
  return withEmptyTree("/", async ({ directory: scratch }) => {
    const directory = await clone(context, job.repository, scratch, options.signal);
    return fix(context, { ...fixing, directory, dryRun: true });
  });
}

async function clone({ env, cwd }: Context, url: string, scratch: string, signal?: AbortSignal): Promise<string> {
  const directory = join(scratch, /(\w[\w.-]*?)(?:\.git)?\/?$/.exec(url)?.[1] ?? "project");
  // Some transports, such as `ext::`, run a command.
  const host = hostWith({ ...env, GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh" });
  const command = ["git", "clone", "--quiet", "--depth=1", "--", url, directory];
  const git = await host.run({ command, cwd, seconds: CLONE_SECONDS, signal });
  if (succeeded(git)) return directory;
  const message = `The repository could not be cloned: ${clip(git.stderr.trim(), 400) || git.ending.kind}`;
  throw new Problem("usage", "clone-failed", message, "Check the address, and that git can reach it without a prompt.");
}
