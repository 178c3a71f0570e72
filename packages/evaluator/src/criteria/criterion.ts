import {
  type Category,
  type Check,
  type Failure,
  type Input,
  type Language,
  languageOfFile,
  type Setup,
  type Verdict,
  type Workspace,
} from "@reflexion/core";
import type { Expectation } from "../expectation.ts";
import { failureOf } from "../failures.ts";

/** What `run` is to write. */
export interface Subject {
  language: Language;
  /** The result's file name. */
  target: string;
  /** A JSON document, which is never executed. */
  isDocument: boolean;
}

/** What the result of `run` is held to. */
export interface Criterion {
  /** Files beside the result that the team may read, by name. */
  files?: Record<string, string>;
  /** Files beside it of which the team sees only a sample. */
  inputs?: Input[];
  /** What the team should know about this check. */
  background?: string;
  /** Whether the files that the program writes are among its results. */
  keepsOutputs?: boolean;
  /** A file that the check cannot start without. */
  requires?: string;
  warnings?: string[];
  check(stage: Stage): Check;
}

/** What a criterion makes its check from. */
export interface Stage {
  execute: Execute;
  /** The starting files. */
  workspace: Workspace;
  /** The names of all the inputs. */
  inputs: readonly string[];
}

/** A check that runs the command in the sandbox, with these helper files beside the candidate. */
export type Execute = (
  setup: { command: readonly string[]; files: Record<string, string> },
  tests?: Expectation["tests"],
) => Check;

/** Runs the program or its tests. Where a folder is one package, the command has to name each of its files. */
export function running(
  execute: Execute,
  { language, target }: Subject,
  setup: Setup,
  tests?: Expectation["tests"],
): Check {
  const alone = execute(setup, tests);
  return (changes, terms) => {
    const isSibling = (path: string) =>
      !path.includes("/") && languageOfFile([language], path) && !setup.command.includes(path);
    const siblings = language.dialect.sharesFolder
      ? Object.keys(changes).filter((path) => changes[path] && isSibling(path))
      : [];
    if (siblings.length === 0) return alone(changes, terms);
    const command = setup.command.flatMap((word) => (word === target ? [word, ...siblings] : [word]));
    return execute({ ...setup, command }, tests)(changes, terms);
  };
}

/** The program only has to end well. */
export function runCriterion(subject: Subject): Criterion {
  return {
    keepsOutputs: true,
    check: ({ execute }) => running(execute, subject, subject.language.runSetup(subject.target)),
  };
}

/** A failure that was found in a result's text, and that no tool printed. */
export function finding(
  found: { category: Category; type: string; message: string; suggestion: string },
  place?: { file: string; line: number },
): Failure {
  const { category, type, message, suggestion } = found;
  const frames = place ? [{ ...place, own: true }] : [];
  const error = { type, message, frames, test: null, output: `${type}: ${message}` };
  return failureOf(error, { category, identity: "symptom", suggestion }, null);
}

/** Runs the program, and once it ends well judges what it printed. */
export function printing(
  run: Check,
  evidence: "output" | "schema",
  faultIn: (stdout: string) => Failure | undefined,
): Check {
  return async (changes, terms): Promise<Verdict> => {
    const verdict = await run(changes, terms);
    if (verdict.kind !== "passed") return verdict;
    const { stdout, durationMs } = verdict;
    const failure = faultIn(stdout);
    const observed = { counts: null, stdout, durationMs };
    return failure ? { kind: "failed", failures: [failure], ...observed } : { kind: "passed", evidence, ...observed };
  };
}
