// What the machine that runs a batch does before a job leaves it, and after the result has come back.

import { join } from "node:path";
import { clip, type JobLine, Problem, type RunResult, succeeded } from "@reflexion/core";
import type { Context } from "@reflexion/engine";
import { applyRun, isPrivate } from "@reflexion/engine/parts";
import { hostWith, projectRoot, runStore } from "@reflexion/executor";
import { redactorFor } from "@reflexion/redact";
import { variablesFor } from "@reflexion/settings";

/** Where a batch keeps what it needs to go on after a restart. */
export function batchFolder({ home }: Context): string {
  return join(home, "batch");
}

/** Throws if what would be sent holds a secret. A worker cannot know that this machine's settings make a project private. */
export function clearToSend(context: Context, line: JobLine, hint = ""): { isPrivate: boolean } {
  const { hideIn } = redactorFor(variablesFor(context, [context.cwd]).everything);
  const holders = Object.entries({ "--hint": hint, ...line })
    .filter(([, value]) => JSON.stringify(hideIn(value)) !== JSON.stringify(value))
    .map(([name]) => `"${name}"`);
  if (holders.length > 0) {
    const message = `This job holds what looks like a secret, in ${holders.join(" and ")}, so it was not sent to Redis.`;
    const advice = "Give it to the workers instead, through git's credential helper or worker --env.";
    throw new Problem("usage", "holds-secret", message, advice);
  }
  return { isPrivate: "directory" in line && isPrivate(context, line.directory) };
}

/** Writes a job's change into its folder: all of it or none. `undo` can take it back if it ran on this machine. */
export async function applyResult(
  context: Context,
  directory: string,
  { id, diff, partial }: RunResult,
): Promise<void> {
  if (runStore(context.home, id).delivery()) {
    await applyRun(context, id, { partial });
    return;
  }
  const hint = "Write the patch with --out, and merge it by hand.";
  if (/^\+.*__SECRET/m.test(diff)) {
    throw new Problem("blocked", "redacted-patch", "A secret was hidden in the patch, so it is not exact.", hint);
  }
  const host = hostWith(context.env);
  const cwd = await projectRoot(directory, host);
  // In a folder that a repository above it ignores, git would take the paths from that repository's root.
  const env = { GIT_CEILING_DIRECTORIES: join(cwd, "..") };
  const git = await host.run({ command: ["git", "apply", "--whitespace=nowarn"], cwd, env, input: diff, seconds: 60 });
  if (succeeded(git)) return;
  throw new Problem("blocked", "patch-refused", clip(git.stderr.trim(), 400) || "git apply did not run.", hint);
}
