import type { Libraries, Verdict } from "@reflexion/core";
import { type Changes, type Failure, type TestCounts, type Workspace, withChanges } from "@reflexion/core";
import { type Baseline, type Difference, type PendingStore, pendingStore } from "@reflexion/executor";
import type { Invocation } from "@reflexion/languages";
import type { Stage } from "@reflexion/reflector";
import type { Context } from "../context.ts";

/** With the variables that an agent's line set for it, if any. */
export type Call = Invocation & { variables?: Record<string, string> };

/** A command that has failed and not yet passed: the files as it first found them, and each failing state since. */
export interface Pending {
  invocation: Call;
  baseline: Baseline;
  steps: PendingStep[];
}

export interface PendingStep {
  /** Against the baseline. */
  changes: Changes;
  failures: Failure[];
  counts: TestCounts | null;
  libraries: Record<string, Libraries>;
  /** The fingerprints that have taught their lessons already, while other tests still failed. */
  taught?: string[];
  isCut?: boolean;
}

/** Part of the name of every record on disk, so a record may only gain optional fields. */
const FORMAT = 1;

export function pendingIn({ home }: Context, root: string): PendingStore<Call, Pending> {
  return pendingStore(home, [root, FORMAT]);
}

/** A pending record's steps as the reflector takes them, and every file that they or the present state change. */
export function chainOf({ steps }: Pending, { baseline, changes }: Difference, onDisk: Workspace) {
  const before = withChanges(onDisk, baseline.texts);
  return {
    steps: steps.map((step): Stage & PendingStep => ({ ...step, workspace: withChanges(before, step.changes) })),
    present: withChanges(before, changes),
    paths: [...new Set([...steps.map((step) => step.changes), changes].flatMap(Object.keys))],
  };
}

export function verdictOf({ failures: [first, ...others], counts }: PendingStep): Verdict {
  const observed = { counts, stdout: "", durationMs: 0 };
  return first
    ? { kind: "failed", failures: [first, ...others], ...observed }
    : { kind: "passed", evidence: "exit-code", ...observed };
}
