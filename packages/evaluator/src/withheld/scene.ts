import type { Environment, Execution, Failure, Limits, Sandbox, Workspace } from "@reflexion/core";

/** A failed execution, and what is needed to tell whether isolation made it fail. */
export interface Scene {
  execution: Execution;
  failures: readonly Failure[];
  workspace: Workspace;
  command: readonly string[];
  origin: string;
  /** Absolute. */
  cwd: string;
  limits: Limits;
  sandbox: Sandbox;
  /** The user's. */
  environment: Environment;
  /** What is true outside the sandbox. */
  machine: { listeningPorts(): number[]; hasGpu(): boolean; variablesIn(file: string): string[] };
  /** Runs a shell script as the check was run, and gives what it printed. */
  ask(script: string, args: readonly string[]): Promise<string>;
}

/** Something that the code would have had outside the sandbox. */
export interface Withheld {
  reason: string;
  /** They lift it. */
  flags: string[];
}

/** What one failure says, and the user's line that it blames. Other source that a runner echoes is no evidence. */
export interface Clue {
  message: string;
  line: string;
  /** The lines that report it. */
  report: string;
}

const MOST_FAILURES = 50;
const LONGEST_TEXT = 4000;

export function cluesIn({ failures, workspace, execution }: Scene): Clue[] {
  const clues = failures.slice(0, MOST_FAILURES).map(({ type, message, file, line, output }) => ({
    message: `${type}: ${message}`.slice(0, LONGEST_TEXT),
    line: (file && line ? workspace.read(file)?.split("\n", line)[line - 1] : "")?.slice(0, LONGEST_TEXT) ?? "",
    report: output.slice(-LONGEST_TEXT),
  }));
  const tail = execution.output.slice(-LONGEST_TEXT);
  return clues.length > 0 ? clues : [{ message: tail, line: "", report: tail }];
}

export function isWordIn(word: string, text: string): boolean {
  return text.includes(word) && text.split(/\W+/).includes(word);
}
