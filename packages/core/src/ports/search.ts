import type { Candidate, Changes } from "../candidate.ts";
import type { Diagnosis, Failure } from "../failure.ts";
import type { Recollection } from "../lesson.ts";
import type { Verdict } from "../verdict.ts";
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
}

export type Proposal =
  /** `changes` are against the brief's workspace. */
  | ({ kind: "changes"; changes: Changes } & Pick<Candidate, "source" | "cause" | "lessons">)
  /** `paths` are files to show next time. */
  | { kind: "unusable"; reason: string; paths: string[] };

/** Offers candidates. Whatever it is, what it offers meets the same protection and confirmation. */
export type Proposer = (brief: Brief) => AsyncIterable<Proposal>;

/** Judges the starting files with these changes made. `baseline` is its verdict on them unchanged, if there is one. */
export type Check = (changes: Changes, baseline: Verdict | null, probe?: Probe) => Promise<Verdict>;

/** Code that rides along with a check to watch it. The verdict of such a run means nothing. */
export interface Probe {
  files: Changes;
  /** `root` is the project's root as the executed code sees it. Each value goes before any that the variable has. */
  env(root: string): Record<string, string>;
  seconds: number;
  onOutput(output: string): void;
}
