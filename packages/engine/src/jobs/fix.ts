import { realpathSync, statSync } from "node:fs";
import { homedir, totalmem } from "node:os";
import { relative, resolve } from "node:path";
import { argumentsOf, commandLine, type Limits, Problem, type Verdict } from "@reflexion/core";
import { guardOf, locator } from "@reflexion/evaluator";
import { snapshotOfProject } from "@reflexion/executor";
import { isWithin } from "@reflexion/files";
import { languages, narrowedTo } from "@reflexion/languages";
import { commandCheck, workshopOf } from "./command-check.ts";
import type { FixSettings } from "./fix-options.ts";
import type { Job, JobRequest, JobTools } from "./job.ts";
import { fixCommandLine } from "./rerun.ts";

const FIRST_RUN_SECONDS = 30 * 60;
const SHORTEST_LIMIT_SECONDS = 60;

/** Make a failing command pass in an existing project. */
export function fixRequest(options: FixSettings, cwd: string): JobRequest {
  const folder = resolve(cwd, options.directory ?? ".");
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Problem(
      "usage",
      "no-such-folder",
      `${folder} is not a folder.`,
      "Give the folder that the command runs in.",
    );
  }
  if (options.sandbox === "piston") {
    const hint = "Leave out --sandbox piston, which is for reflexion run.";
    throw new Problem("usage", "bad-option", "Piston runs single programs, not a project's command.", hint);
  }
  if (options.with.length > 0) {
    const hint = "Install the package into the project's own environment.";
    throw new Problem("usage", "bad-option", "fix installs nothing: --with is for reflexion run.", hint);
  }
  const directory = realpathSync(folder);
  return {
    kind: "fix",
    // After "pass:", a program's name would be hidden as a password.
    goal: `Make this command succeed: ${commandLine(options.command)}`,
    command: options.command,
    directory,
    writeBack: !options.dryRun,
    again: (flags) => fixCommandLine(options, flags),
    build: (tools) => build(options, directory, tools),
  };
}

async function build(options: FixSettings, directory: string, tools: JobTools): Promise<Job> {
  const { root } = tools.project;
  const snapshot = await copyOf(root, tools);
  const cwd = relative(root, directory);
  const command = argumentsOf(options.command);
  const narrowed = (tests: readonly string[]) => narrowedTo(tests, { command: options.command, cwd }, root);
  const rerun = (flags: readonly string[]) => fixCommandLine(options, flags);
  const { failOn, allowEdit } = options;
  const check = { command, cwd, tests: null, helpers: {}, limits: limitsFor, failOn, allowEdit, rerun, narrowed };
  const words = options.command.flatMap((word) => [word, ...word.split(/\s+|::/)]);
  const locate = locator(snapshot.workspace, root, cwd);
  return {
    snapshot,
    check: commandCheck(snapshot, check, tools),
    canRunOnly: (tests) => narrowed(tests) !== undefined,
    workshop: workshopOf(snapshot, check, tools),
    allowEdit,
    confirm: options.confirm,
    guard: guardOf(snapshot.workspace, languages, { ...options, cwd }),
    target: null,
    named: words.flatMap((word) => locate(word) ?? []),
    original: (path) => snapshot.original(path),
  };
}

async function copyOf(root: string, { context, host, signal, record }: JobTools) {
  if (isWithin(context.env.HOME || homedir(), root)) {
    const message = `${root} is taken as the project, and holds your home folder, which is never copied.`;
    throw new Problem("usage", "no-project", message, "Run it in the project's folder, after git init if need be.");
  }
  const snapshot = await snapshotOfProject(root, host, signal);
  const [first, ...others] = snapshot.unreadable;
  const more = others.length > 0 ? ` So are ${others.length} more.` : "";
  if (first) record({ type: "warning", message: `${first} cannot be read, and is left out of the copy.${more}` });
  return snapshot;
}

/** Once the whole suite has been seen to finish, a candidate that takes ten times as long is taken to hang. */
function limitsFor(baseline: Verdict | null): Limits {
  const ranWhole = baseline?.kind === "failed" && baseline.counts?.unloaded === 0;
  const seconds = ranWhole ? Math.max(SHORTEST_LIMIT_SECONDS, Math.ceil(baseline.durationMs / 100)) : FIRST_RUN_SECONDS;
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return { seconds, memoryMib: Math.floor((bytes / 2 ** 20) * 0.8) };
}
