import type { Category, Revision, Verdict } from "@reflexion/core";

/** What a pass has to show. */
export interface Expectation {
  /** Whose tests the command is known to run; null for a command that may run none. */
  tests: "tests" | "generated-tests" | null;
  /** The verdict on the starting files. */
  baseline: Verdict | null;
  /** Findings of these categories fail a run that would pass. */
  failOn?: readonly Category[];
  /** The command that ran. */
  command?: readonly string[];
  /** The starting files, and the files that were executed. */
  change?: Revision;
  /** Globs of files in which the user accepts any change, even one that looks like silencing. */
  allowEdit?: readonly string[];
}
