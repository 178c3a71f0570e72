import type { Changes } from "../candidate.ts";
import type { Execution } from "../execution.ts";
import type { Failure } from "../failure.ts";
import type { Step } from "../step.ts";
import type { Site } from "./ecosystem.ts";
import { type Place, type Workspace, withChanges } from "./workspace.ts";

/** Offers edits that might cure a failure of these files, likeliest first. Only the check can say whether one is right. */
export type Source = (failure: Failure, files: Files) => AsyncIterable<Edit>;

/** The starting files with some changes made. */
export interface Files {
  start: Workspace;
  changes: Changes;
  workspace: Workspace;
}

export function filesWith({ start, changes }: Omit<Files, "workspace">, more: Changes = {}): Files {
  const all = { ...changes, ...more };
  return { start, changes: all, workspace: withChanges(start, all) };
}

export interface Edit {
  /** The whole text of each file that it changes. */
  changes: Changes;
  place: Place;
  origin: Omit<Step, "failure" | "files">;
  /**
   * What bears it out. For a `sure` edit, any progress does. An `unsure` one needs a test to pass, or a sure edit to
   * follow. A `loose` one is unsure and would fit almost any code, so a different error after it means nothing.
   */
  confidence: "sure" | "unsure" | "loose";
  /** Where an outside name went, for an edit that moves one. */
  move?: { from: readonly string[]; to: readonly string[] };
  everywhere?: Sweep;
  /** The places that are likely to need it too, and are not certain. */
  elsewhere?(workspace: Workspace, paths?: readonly string[]): Place[];
}

/** Makes one edit at every certain site in `paths`, or in all files. It is asked for a few at a time, so that it can be stopped. */
export type Sweep = (workspace: Workspace, paths?: readonly string[]) => Changes;

/** The further migrations that come with this one: other names that left the same module. `files` have it made. */
export type Siblings = (
  edit: Edit,
  failure: Failure,
  files: Files,
) => Promise<{ everywhere: Sweep; gone: string[] } | undefined>;

/** What needs no model and no lesson: asking the installed libraries and the toolchain. */
export interface Derivation {
  /** In order of preference. */
  sources: Source[];
  siblings: Siblings;
  /** What was found out about a failure, for a coder to read. Empty if nothing was. */
  explain(failure: Failure, files: Files): Promise<string>;
}

/** What is known of a cure beyond the library's own word. Each answer is advice, or undefined if that word is enough. */
export interface Reservations {
  on(failure: Failure): string | undefined;
  /** For a name that is gone and has not failed yet. */
  onName(name: string): string | undefined;
}

/** The place where the check runs, for asking its tools. */
export interface Workshop {
  /** The check's own command and folder, and the user's environment. */
  site: Required<Site>;
  /** The project's root, as executed code sees it. */
  root: string;
  /** For answers that are worth keeping from run to run. */
  cacheFolder: string;
  /** Aborts when the run is to stop. */
  signal?: AbortSignal;
  /** Runs a command as the check is run: in the sandbox, in the check's folder, on the starting files with these changes. */
  run(command: readonly string[], changes: Changes, seconds: number): Promise<Execution>;
}
