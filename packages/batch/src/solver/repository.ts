import { join } from "node:path";
import { clip, type Execution, Problem, succeeded } from "@reflexion/core";
import type { Context } from "@reflexion/engine";
import { hostWith, withEmptyTree } from "@reflexion/executor";

const CLONE_SECONDS = 600;
const LOOK_SECONDS = 20;

/** Lends a shallow clone of the repository's default branch. */
export function withClone<Result>(
  context: Context,
  url: string,
  signal: AbortSignal | undefined,
  work: (directory: string) => Promise<Result>,
): Promise<Result> {
  return withEmptyTree("/", async ({ directory: scratch }) => {
    const directory = join(scratch, /(\w[\w.-]*?)(?:\.git)?\/?$/.exec(url)?.[1] ?? "project");
    const clone = await git(context, ["clone", "--quiet", "--depth=1", "--", url, directory], CLONE_SECONDS, signal);
    if (succeeded(clone)) return work(directory);
    const message = `The repository could not be cloned: ${clip(clone.stderr.trim(), 400) || clone.ending.kind}`;
    const hint = "Check the address, and that git can reach it without a prompt.";
    throw new Problem("usage", "clone-failed", message, hint);
  });
}

/** The commit that a clone would start from. Undefined if this machine cannot tell. */
export async function headOf(context: Context, url: string, signal: AbortSignal): Promise<string | undefined> {
  const listing = await git(context, ["ls-remote", "--", url, "HEAD"], LOOK_SECONDS, signal);
  return /^([\da-f]+)\tHEAD$/m.exec(listing.stdout)?.[1];
}

function git({ env, cwd }: Context, args: string[], seconds: number, signal?: AbortSignal): Promise<Execution> {
  // Some transports, such as `ext::`, run a command.
  const host = hostWith({ ...env, GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh" });
  return host.run({ command: ["git", ...args], cwd, seconds, signal });
}
