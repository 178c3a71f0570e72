import type { Changes } from "../candidate.ts";
import type { RunEvent } from "../events.ts";
import type { Diagnosis, Failure } from "../failure.ts";
import type { Recollection } from "../lesson.ts";
import type { Kind, Step } from "../step.ts";
import type { Verdict } from "../verdict.ts";
import type { Looking } from "./looking.ts";
import type { Files } from "./source.ts";
import type { Focus, Guard, Workspace } from "./workspace.ts";

/** What a role is told about the work in hand. */
export interface Brief {
  goal: string;
  /** A person's advice. */
  hint: string | null;
  /** The files to set out from. */
  workspace: Workspace;
  guard: Guard;
  /** The file that a new program goes into; null in an existing project. */
  target: string | null;
  /** The files worth reading, most important first. */
  focus: Focus[];
  /** What is wrong with these files. Empty when there is no code yet. */
  failures: Failure[];
  plan: string | null;
  diagnosis: Diagnosis | null;
  recollection: Recollection;
  /** What did not help, in this run or an earlier one: a line each. */
  tried: string[];
  /** The latest edit as a diff, if it left something to explain, and whether `workspace` has it. */
  lastEdit?: { diff: string; isInFiles: boolean };
  /** Why the last reply could not be used. */
  refusal: string | null;
  /** Earlier replies went in circles, so variety matters more than likelihood. */
  wantsVariety: boolean;
  /** How many more replies the budget lets be executed. */
  attemptsLeft: number;
  /** Values that were seen in the failing code as it ran. */
  facts: string | null;
  /** What the job wants every role to know besides the goal, such as a sample of each input. */
  background: string;
  /** What the installed libraries say about the failures. */
  library: string;
  /** The tests that fail on an outside name that is gone, and so may be migrated. */
  outdatedTests?: readonly string[];
  /** Without it, the role sees only what its prompt holds. */
  looking?: Looking;
  /** Hides the secrets in a file of which only some lines are shown. */
  hide?: (text: string) => string;
}

/** What a proposer that needs no model is told. */
export interface Situation {
  files: Files;
  verdict: Verdict;
  guard: Guard;
  /** The outside names that earlier steps found to be gone. */
  gone: readonly string[];
  /** The kinds of edit that may be tried. */
  kinds: readonly Kind[];
}

/** In each, `changes` are against the files that the proposer was given, or the starting files. */
export type Proposal =
  /** A model's reply. */
  | { kind: "changes"; changes: Changes; cause: string }
  /** `paths` are files to show next time. */
  | { kind: "unusable"; reason: string; paths: string[] }
  /** To be executed and forgotten. It is answered with its verdict. */
  | { kind: "trial"; changes: Changes; gone: readonly string[] }
  /** Edits that trials have borne out. It is answered with its verdict if it is kept. */
  | { kind: "steps"; changes: Changes; steps: Step[] }
  /** For the run's journal. */
  | { kind: "news"; event: RunEvent };

export type Proposing<Result = void> = AsyncGenerator<Proposal, Result, Verdict | undefined>;

/** Offers candidates. It runs nothing itself, so whatever it offers meets the same protection and confirmation. */
export type Proposer<Given = Brief> = (given: Given) => Proposing;

/** Judges the starting files with these changes made. */
export type Check = (changes: Changes, terms: Terms) => Promise<Verdict>;

export interface Terms {
  /** The verdict on the starting files, if there is one. */
  baseline: Verdict | null;
  /** The tests to run, by the names that failures give them. A check that cannot leave the others out runs all. */
  only?: readonly string[];
  probe?: Probe;
}

/** Code that rides along with a check to watch it. The verdict of such a run means nothing. */
export interface Probe {
  files: Changes;
  /** `root` is the project's root as the executed code sees it. Each value goes before any that the variable has. */
  env(root: string): Record<string, string>;
  seconds: number;
  onOutput?(output: string): void;
  /** Reads the files that it writes into a folder of the project. */
  collect?: { folder: string; onText(text: string): void };
}
