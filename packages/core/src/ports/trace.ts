import * as z from "zod";
import type { Changes } from "../candidate.ts";
import type { Failure } from "../failure.ts";
import type { Workspace } from "./workspace.ts";

/** An error that passed through the project's code while a test ran. */
const Raised = z.object({
  type: z.string(),
  message: z.string(),
  /** The first place in the project that it passed, and the last. */
  places: z.array(z.object({ file: z.string(), line: z.number() })).min(1),
});
export type Raised = z.infer<typeof Raised>;

/** What one test ran. Executed code writes it, so it is parsed before it is believed. */
export const Coverage = z.object({
  /** As its failure names it. Null for a whole script, or for several tests that cannot be told apart. */
  test: z.string().nullable(),
  failed: z.boolean(),
  /** By path. */
  lines: z.record(z.string(), z.array(z.number().int().positive())),
  errors: z.array(Raised),
});
export type Coverage = z.infer<typeof Coverage>;

/** What the failing tests ran, and some passing ones to set them against. */
export interface Trace {
  /** The files that its lines are counted in. */
  workspace: Workspace;
  /** Those that it set out to watch. */
  failures: readonly Failure[];
  tests: readonly Coverage[];
}

export interface TraceRequest {
  /** For the tracer's own files, and for its reports. Both are relative to the project. */
  folder: string;
  reportsIn: string;
  /** The tests to watch, and all that fail. Both are empty for a script. */
  watched: readonly string[];
  failing: readonly string[];
  /** Whether the whole check takes too long to be run once more. */
  isSlow: boolean;
  workspace: Workspace;
}

/** How to record what a check runs. */
export interface Tracer {
  /** Each is one execution of the check. */
  runs: { files: Changes; env(root: string): Record<string, string>; only?: readonly string[] }[];
  /** Takes the text of the reports that each run left. */
  read(reports: readonly string[]): Coverage[];
}
