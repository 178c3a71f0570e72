import { type Host, succeeded } from "@reflexion/core";

/** What a git command that only reads printed, or undefined if it failed or git is absent. */
export async function git(host: Host, cwd: string, ...args: string[]): Promise<string | undefined> {
  // A repository's own configuration could name a program as its file monitor.
  const execution = await host.run({ command: ["git", "-c", "core.fsmonitor=false", ...args], cwd, seconds: 120 });
  return succeeded(execution) ? execution.stdout : undefined;
}
