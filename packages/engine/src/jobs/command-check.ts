import { type Changes, type Check, type Limits, type Verdict, withChanges } from "@reflexion/core";
import { type Expectation, judge, locator } from "@reflexion/evaluator";
import { type Snapshot, withTree } from "@reflexion/executor";
import { languages } from "@reflexion/languages";
import type { JobTools } from "./job.ts";

export interface CommandCheck {
  command: readonly string[];
  /** Relative to the snapshot. */
  cwd: string;
  tests: Expectation["tests"];
  /** Files that the command needs and that belong to no candidate. */
  helpers: Changes;
  limits(baseline: Verdict | null): Limits;
}

/** Judges a candidate by running a command in a fresh tree. */
export function commandCheck(snapshot: Snapshot, check: CommandCheck, { sandbox, signal }: JobTools): Check {
  const { command, cwd, tests, helpers } = check;
  return async (changes, baseline) => {
    const execution = await withTree(snapshot, { ...changes, ...helpers }, signal, (tree) =>
      sandbox.run({ tree, command, cwd, limits: check.limits(baseline), signal }),
    );
    const locate = locator(withChanges(snapshot.workspace, changes), snapshot.origin, cwd);
    return judge(execution, { tests, baseline }, { languages, locate });
  };
}

/** The argument list that a user's `CMD…` stands for. */
export function argumentsOf(command: readonly string[]): string[] {
  const [only, ...rest] = command;
  const isShellLine = only !== undefined && rest.length === 0 && /[\s|&;<>()$`*?]/.test(only);
  return isShellLine ? ["sh", "-c", only] : [...command];
}
