import { realpathSync, statSync } from "node:fs";
import { constants } from "node:os";
import { resolve } from "node:path";
import { argumentsOf, asProblem, clip, type Ending, errorMessage, Problem } from "@reflexion/core";
import { type Attachment, watch } from "@reflexion/executor";
import * as z from "zod";
import type { Context } from "../context.ts";
import { parseOptions, Seconds, Text } from "../parse-options.ts";
import type { CheckResult } from "./result.ts";

const Check = z.object({
  /** An argument list. A single argument holding spaces or shell syntax goes to the shell. */
  command: z.tuple([Text], z.string()),
  directory: Text.optional(),
  /** In seconds, for a command that is not attached. */
  timeout: Seconds.default(30 * 60),
});

export interface CheckOptions extends Omit<z.input<typeof Check>, "command"> {
  command: readonly string[];
  /** Runs the command on this process's terminal. Without it the output is captured, and is in the result. */
  attach?: Attachment;
  signal?: AbortSignal;
}

const LONGEST_OUTPUT = 20_000;
const QUICK_MS = 50;
/** The user stopped the command, or its reader left. That says nothing about the code. */
const INTERRUPTIONS = (["SIGHUP", "SIGINT", "SIGQUIT", "SIGPIPE", "SIGTERM"] as const).map(exitCodeFor);

/** Runs a command in place. Of a failure it says what worked before, and from the pass that follows it learns. */
export async function check(context: Context, options: CheckOptions): Promise<CheckResult> {
  const { command, timeout, ...rest } = parseOptions(Check, options);
  const { attach, signal } = options;
  const directory = folderOf(resolve(context.cwd, rest.directory ?? "."));
  const request = { command: argumentsOf(command), cwd: directory, env: context.env, seconds: timeout, attach, signal };
  // The command does not wait for the code that will read its output, and a quick one that passes never loads all of it.
  const warmUp = setTimeout(() => import("./failed.ts").catch(() => {}), QUICK_MS);
  const watching = watch(request).finally(() => clearTimeout(warmUp));
  const [watched, { observe, remember }] = await Promise.all([watching, import("./remember.ts")]);
  signal?.throwIfAborted();

  const result = plainResult(watched.ending);
  if (watched.ending.kind === "not-started") return { ...result, notes: [watched.ending.reason] };
  if (watched.wasInterrupted || (attach && INTERRUPTIONS.includes(result.exitCode))) return result;
  try {
    const seen = await observe(context, { command, directory, watched });
    result.passed = seen.verdict.kind === "passed";
    result.failure = seen.redactor.hideIn(seen.failures[0] ?? null);
    if (!attach) result.output = clip(seen.redactor.hide(watched.output), LONGEST_OUTPUT);
    return { ...result, ...(await remember(context, seen)) };
  } catch (error) {
    // The command has run, and its result stands whatever becomes of our own records.
    const { message = errorMessage(error), hint = "" } = asProblem(error) ?? {};
    context.warn(`Nothing was recalled or learned. ${message} ${hint}`.trim());
    return result;
  }
}

function plainResult(ending: Ending): CheckResult {
  const exitCode = exitCodeOf(ending);
  const nothing = { failure: null, matches: [], tried: [], returned: false, learned: [], lessons: [], notes: [] };
  return { version: 1, passed: exitCode === 0, exitCode, ...nothing };
}

function exitCodeOf(ending: Ending): number {
  switch (ending.kind) {
    case "exited":
      return ending.code;
    case "signalled":
      return exitCodeFor(ending.signal);
    case "not-started":
      return ending.reason.endsWith("was not found.") ? 127 : 126;
    case "timed-out":
    case "over-limit":
      return exitCodeFor("SIGKILL");
  }
}

function exitCodeFor(signal: string): number {
  return 128 + (constants.signals[signal as NodeJS.Signals] ?? 0);
}

function folderOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new Problem("usage", "no-such-folder", `${path} is not a folder.`, "Give the folder that the command runs in.");
}
