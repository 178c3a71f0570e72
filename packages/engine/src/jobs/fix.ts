import { realpathSync, statSync } from "node:fs";
import { totalmem } from "node:os";
import { relative, resolve } from "node:path";
import { commandLine, type Limits, Problem, type Verdict } from "@reflexion/core";
import { guardOf, locator } from "@reflexion/evaluator";
import { originalOf, snapshotOfProject } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import { argumentsOf, commandCheck } from "./command-check.ts";
import type { FixSettings } from "./fix-options.ts";
import type { Job, JobRequest, JobTools } from "./job.ts";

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
  const directory = realpathSync(folder);
  return {
    kind: "fix",
    goal: `Make this command pass: ${commandLine(options.command)}`,
    command: options.command,
    directory,
    writeBack: !options.dryRun,
    build: (tools) => build(options, directory, tools),
  };
}

async function build(options: FixSettings, directory: string, tools: JobTools): Promise<Job> {
  const { root } = tools.project;
  const snapshot = await snapshotOfProject(root, tools.host, tools.signal);
  const cwd = relative(root, directory);
  const command = argumentsOf(options.command);
  const limits = (baseline: Verdict | null) => limitsFor(options, baseline);
  const words = options.command.flatMap((word) => [word, ...word.split(/\s+|::/)]);
  const locate = locator(snapshot.workspace, root, cwd);
  return {
    snapshot,
    check: commandCheck(snapshot, { command, cwd, tests: null, helpers: {}, limits }, tools),
    confirm: options.confirm,
    guard: guardOf(snapshot.workspace, languages, options),
    target: null,
    named: words.flatMap((word) => locate(word) ?? []),
    original: (path) => originalOf(snapshot.directory, path),
  };
}

/** Once the whole suite has been seen to finish, a candidate that takes ten times as long is taken to hang. */
function limitsFor({ timeout }: FixSettings, baseline: Verdict | null): Limits {
  const ranWhole = baseline?.kind === "failed" && baseline.counts?.unloaded === 0;
  const seconds = ranWhole ? Math.max(SHORTEST_LIMIT_SECONDS, Math.ceil(baseline.durationMs / 100)) : FIRST_RUN_SECONDS;
  return { seconds: timeout ?? seconds, memoryMib: Math.floor((totalmem() / 2 ** 20) * 0.8) };
}
