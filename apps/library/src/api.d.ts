// The library's whole public surface. It ships with `Language` spelled out, and so imports nothing.
// library.ts is checked against it.

/** Opens the vault and the engine. It starts nothing and prints nothing. */
export function open(options?: OpenOptions): Promise<Reflexion>;

export interface OpenOptions {
  /** Holds the vault, settings and downloads. The default is the command's: `REFLEXION_HOME`, or the data folder. */
  home?: string;
  /** A spec such as `groq:MODEL` or `local`, or your own function. The default is the command's. */
  model?: string | ((prompt: string) => string | Promise<string>);
  /** For what belongs to no run, such as the lack of isolation. */
  onWarning?: (message: string) => void;
}

/** A method rejects with a `Problem` for bad arguments. Failing code is a result, never an exception. */
export interface Reflexion {
  /** Runs a program once, isolated and with no model, and diagnoses it if it fails. */
  execute(options: ExecuteOptions): Promise<Execution>;
  /** Diagnoses error text and finds its lessons. It runs nothing and stores nothing. */
  recall(output: string): Promise<Recalled>;
  /** Corrects a program until it runs, or passes its tests. It writes no file: the result holds the `code`. */
  repair(options: RepairOptions): Promise<RunResult>;
  /** Writes a program for a task. It writes a file only if `out` is given. */
  run(options: RunOptions): Promise<RunResult>;
  /** Makes a failing command pass in a project, and writes back a confirmed pass. */
  fix(options: FixOptions): Promise<RunResult>;
  /** Runs a command in place, with no isolation. It recalls lessons for a failure, and learns from the pass that follows. */
  check(options: CheckOptions): Promise<CheckResult>;
  /** Learns a lesson for each failure that a finished change cures. It writes nothing to the project. */
  learn(options: LearnOptions): Promise<Learned>;
  /** Cancels whatever is still running, waits for it, and closes the vault. */
  close(): Promise<void>;
}

/** Something that the caller can mend. */
export class Problem extends Error {
  private constructor();
  /** The arguments were wrong, this machine lacks something, or the model's provider failed. */
  readonly kind: "usage" | "blocked" | "provider";
  readonly code: string;
  /** The next step. */
  readonly hint: string;
}

export type Language = import("@reflexion/core").LanguageName;

export interface IsolationOptions {
  /** Seconds for one execution. */
  timeout?: number;
  /** MiB for one execution. */
  memory?: number;
  sandbox?: "auto" | "required" | "process" | "piston";
  network?: boolean;
  /** The names of variables to pass on. */
  env?: string[];
  /** Paths that the code may read. */
  mount?: string[];
  signal?: AbortSignal;
}

export interface ExecuteOptions extends IsolationOptions {
  code: string;
  /** The default is Python. */
  language?: Language;
}

export interface LoopOptions extends IsolationOptions {
  /** The most replies to execute. The default is 4, and for `fix` 30, or 4 in a row that gain nothing. */
  attempts?: number;
  maxTokens?: number;
  /** The most tokens that one prompt may take. */
  context?: number;
  /** The most that one reply may take. */
  replyTokens?: number;
  /** Writes guesses, and decisions that the check does not assert, like any other edit. */
  acceptGuesses?: boolean;
  /** US dollars. */
  maxCost?: number;
  hint?: string;
  team?: string;
  /** False to neither recall nor learn. */
  vault?: boolean;
  onEvent?: (event: RunEvent) => void;
}

/** At most one of `tests`, `expect` and `schema`. Each is the text itself, not a path. */
export interface ProgramOptions extends LoopOptions {
  language?: Language;
  /** Tests that import `solution`. */
  tests?: string;
  /** The standard output. */
  expect?: string;
  /** A JSON Schema, for a task that writes a JSON document. */
  schema?: string | Record<string, unknown>;
  /** Files beside the program, from name to text. */
  inputs?: Record<string, string>;
}

export interface RepairOptions extends ProgramOptions {
  code: string;
  /** What the program is meant to do. */
  task?: string;
}

export interface RunOptions extends ProgramOptions {
  task: string;
  /** The folder to write the program into. */
  out?: string;
  file?: string;
  force?: boolean;
}

export interface FixOptions extends LoopOptions {
  /** The default is the current folder. */
  directory?: string;
  /** An argument list, or one line for the shell. */
  command: string | readonly string[];
  dryRun?: boolean;
  /** When the check does not pass, writes back what was mended, if that broke no passing test. */
  partial?: boolean;
  /** Findings that count as failures. */
  failOn?: Category[];
  allowEdit?: string[];
  protect?: string[];
}

export interface CheckOptions extends Pick<IsolationOptions, "timeout" | "signal"> {
  directory?: string;
  command: string | readonly string[];
}

export interface LearnOptions extends IsolationOptions {
  directory?: string;
  command: string | readonly string[];
  /** A commit, or a range `A..B`. The default is the uncommitted work. */
  revision?: string;
  sandbox?: "auto" | "required" | "process";
}

export interface CheckResult extends Recalled {
  passed: boolean;
  exitCode: number;
  /** The start and the end of what it printed. */
  output?: string;
  /** The ids of the lessons that it taught. */
  learned: string[];
  /** Why the command did not start, or why a pass taught nothing. */
  notes: string[];
}

export interface Learned {
  version: 1;
  /** The lessons' ids. */
  learned: string[];
  /** `failure` is null where the reason is about the whole change. */
  skipped: { failure: Failure | null; reason: string }[];
  /** How often the check was run. */
  runs: number;
}

export interface Execution {
  passed: boolean;
  stdout: string;
  stderr: string;
  failure: Failure | null;
}

export interface Recalled {
  version: 1;
  failure: Failure | null;
  /** Best first; often empty. */
  matches: Match[];
  /** Earlier diagnoses of this failure that did not help. */
  tried: string[];
}

/** One edit on the way to a result. */
export interface Step {
  /** What it set out to cure. Null for a first draft. */
  failure: Failure | null;
  source: "model" | "lesson" | "library" | "toolchain";
  lessonId: string | null;
  kind: "migration" | "decision" | "guess" | "loosening";
  /** What it rests on. */
  reason: string;
  files: string[];
  /** Why it may not be written without a person's word. */
  needsWord: string | null;
  tests: { passed: number; failed: number } | null;
}

export interface RunResult {
  version: 1;
  id: string;
  /** `suggested`: the check passes with `diff`, but a step needs a person's word, so nothing was written. */
  outcome: "solved" | "suggested" | "already-passing" | "exhausted" | "stuck" | "blocked" | "errored" | "cancelled";
  /** Why it ended so, and the next step. */
  reason: string;
  hint: string | null;
  solvedBy: "replay" | "derived" | "model" | null;
  evidence: "tests" | "generated-tests" | "output" | "schema" | "exit-code" | null;
  attempts: number;
  modelCalls: number;
  tokens: { input: number; output: number };
  /** Null when the price is unknown. */
  costUsd: number | null;
  /** For the result's files. Null where no runner counted. */
  tests: { passed: number; failed: number } | null;
  changedFiles: string[];
  changedTests: string[];
  steps: Step[];
  diff: string;
  /** The check still fails, but `diff` mends something and breaks no passing test. */
  partial: boolean;
  applied: boolean;
  /** For `run` and `repair`: the program and what it printed; the best candidate when not solved. */
  code?: string;
  stdout?: string;
  /** For `run` and `repair`: the files that the program wrote, which are kept beside it. */
  outputs?: string[];
  isolation: "bubblewrap" | "seatbelt" | "piston" | "process";
  /** The last failure, when not solved. */
  failure: Failure | null;
  lessons: { recalled: string[]; learned: string[] };
  durationMs: number;
}

export type Category =
  | "syntax"
  | "import"
  | "name"
  | "type"
  | "shape"
  | "lookup"
  | "arithmetic"
  | "recursion"
  | "io"
  | "network"
  | "memory"
  | "timeout"
  | "overfitting"
  | "data_leakage"
  | "logic"
  | "format"
  | "deprecation"
  | "unknown";

export interface Failure {
  language: Language | null;
  category: Category;
  type: string;
  message: string;
  /** The innermost place in the user's own code. */
  file: string | null;
  line: number | null;
  fingerprint: string;
  suggestion: string;
}

export interface Match {
  id: string;
  score: number;
  /** Why it matched. */
  reason: string;
  cause: string;
  advice: string;
  diff: string;
  origin: "verified" | "starter" | "imported" | "reported";
  /** Skill names or links. */
  related: string[];
}

/** As `--events` prints them, from `started` to `finished`. Later releases may add types. */
export interface RunEvent {
  type: string;
  /** Milliseconds since the epoch. */
  at: number;
  [field: string]: unknown;
}
