import { type Failure, failuresOf, LanguageName, Problem } from "@reflexion/core";
import { judge, locator } from "@reflexion/evaluator";
import { snapshotOfFiles, withTree } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import * as z from "zod";
import type { Context } from "../context.ts";
import { sandboxFor } from "../isolation/isolate.ts";
import { IsolationOptions } from "../isolation/options.ts";
import { parseOptions } from "../parse-options.ts";

const Execute = z.object({
  ...IsolationOptions.shape,
  code: z.string(),
  language: LanguageName.default("python"),
  signal: z.instanceof(AbortSignal).optional(),
});

export type ExecuteOptions = z.input<typeof Execute>;

export interface Executed {
  passed: boolean;
  stdout: string;
  stderr: string;
  failure: Failure | null;
}

const LIMITS = { seconds: 60, memoryMib: 2048 };

/** Runs a program once in the sandbox, and diagnoses it if it fails. It asks no model and stores nothing. */
export async function execute(context: Context, options: ExecuteOptions): Promise<Executed> {
  const { code, language: name, signal = new AbortController().signal, ...isolation } = parseOptions(Execute, options);
  const language = languages.find((known) => known.name === name);
  if (!language) throw new Error(`No language is registered for ${name}.`);
  const program = `solution${language.extensions[0]}`;
  const { command, files } = language.runSetup(program);

  const sandbox = await sandboxFor(context, isolation);
  const snapshot = await snapshotOfFiles({ [program]: code }, context.cwd);
  try {
    const execution = await withTree(snapshot, files, signal, (tree) =>
      sandbox.run({ tree, command, cwd: "", limits: LIMITS, signal }),
    );
    const { workspace, origin } = snapshot;
    const reading = { languages, workspace, locate: locator(workspace, origin, "") };
    const verdict = judge(execution, { tests: null, baseline: null, command }, reading);
    // A missing package is the code's failure to report. A missing interpreter is the caller's to mend.
    if (verdict.kind === "blocked" && !verdict.failure)
      throw new Problem("blocked", "cannot-execute", verdict.reason, verdict.hint);
    const { stdout, stderr } = execution;
    return { passed: verdict.kind === "passed", stdout, stderr, failure: failuresOf(verdict)[0] ?? null };
  } finally {
    snapshot.dispose();
  }
}
