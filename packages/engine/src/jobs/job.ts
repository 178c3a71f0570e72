import type { Changes, Check, Guard, Host, Project, RunEvent, RunState, Sandbox, Workshop } from "@reflexion/core";
import type { Original, Outputs, Snapshot } from "@reflexion/executor";
import type { Context } from "../context.ts";
import type { Team } from "../team/team.ts";

/** All that the loop knows of the work. `run` and `fix` differ only in how they build this. */
export interface Job {
  snapshot: Snapshot;
  check: Check;
  /** Whether the check can be narrowed to these tests. */
  canRunOnly?(tests: readonly string[]): boolean;
  /** Where the libraries and the toolchain can be asked. Absent if nothing is executed on this machine. */
  workshop?: Workshop;
  /** Globs of the files in which the user accepts any change. */
  allowEdit?: readonly string[];
  /** Whether a pass has to be repeated in a fresh copy. */
  confirm: boolean;
  guard: Guard;
  /** The file that a new program goes into; null in an existing project. */
  target: string | null;
  /** Files that are worth reading whatever the failure says. */
  named: string[];
  /** What every role should know besides the goal, such as a sample of each input. */
  background?: string;
  /** The files that these changes wrote when they passed, if the job keeps them. */
  outputs?(changes: Changes): Outputs;
  /** What a result would replace at the snapshot's origin, as it was when the job began. */
  original(path: string): Original | undefined;
}

/** A job before any slow work. Whatever can be refused as bad usage has been by now. */
export interface JobRequest {
  kind: "run" | "fix";
  goal: string;
  command: string[] | null;
  /** The folder that the user is in. */
  directory: string;
  writeBack: boolean;
  /** The command line that asks for the same job, with these flags too. */
  again?(flags: readonly string[]): string;
  build(tools: JobTools): Promise<Job>;
}

export interface JobTools {
  context: Context;
  project: Project;
  team: Team;
  host: Host;
  sandbox: Sandbox;
  signal: AbortSignal;
  state(): RunState;
  record(event: RunEvent): void;
}
