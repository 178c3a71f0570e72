import type { Failure, Match } from "@reflexion/core";

export interface CheckResult {
  version: 1;
  passed: boolean;
  /** As a shell would give it: 127 for a command that was not found, 128 and the number for a signal. */
  exitCode: number;
  failure: Failure | null;
  matches: Match[];
  tried: string[];
  /** Whether this failure had been fixed in this project before. */
  returned: boolean;
  learned: string[];
  /** What each of those lessons says. */
  lessons: { id: string; advice: string; hasRewrite: boolean }[];
  /** Why the command did not start, or why a pass taught nothing. */
  notes: string[];
  /** Only of a command that was not attached: the start and the end. */
  output?: string;
}
