import type { Candidate } from "./candidate.ts";
import type { EventOf, ModelRole, Usage } from "./events.ts";
import type { Isolation } from "./execution.ts";
import type { Diagnosis, Failure } from "./failure.ts";
import type { JobSummary } from "./job.ts";
import type { Recollection } from "./lesson.ts";
import { failuresOf, type Verdict } from "./verdict.ts";

export interface Attempt {
  readonly candidate: Candidate;
  readonly verdict: Verdict;
  readonly improved: boolean;
  /** The reflector's guess that this attempt acted on. */
  readonly diagnosis: Diagnosis | null;
  /** The verdict on the files that it set out from; null for a first draft. */
  readonly before: Verdict | null;
}

/** All that is known about a run: the reduction of its events. */
export interface RunState extends Readonly<Usage> {
  readonly id: string;
  readonly job: JobSummary;
  readonly isolation: Isolation;
  readonly startedAt: number;
  readonly updatedAt: number;
  /** Without the time between a stop and its resumption. */
  readonly durationMs: number;
  readonly usage: Readonly<Partial<Record<ModelRole, Usage>>>;

  readonly baseline: Verdict | null;
  readonly tests: EventOf<"tests-written"> | null;
  readonly disputes: readonly EventOf<"disputed">[];
  /** By fingerprint. */
  readonly recollections: Readonly<Record<string, Recollection>>;
  readonly plan: string | null;
  /** What was seen in the latest attempt, and the reflector's guess, until the next has acted on them. */
  readonly facts: string | null;
  readonly diagnosis: Diagnosis | null;

  /** Each candidate once, in the order that they were last executed. */
  readonly attempts: readonly Attempt[];
  /** Null while no attempt has done better than the starting files. */
  readonly best: Attempt | null;
  /** How far lessons got with no model. A fresh start keeps this much. */
  readonly replayed: Attempt | null;
  readonly elsewhere: EventOf<"replayed">["elsewhere"];
  /** The check or the project may have changed since the best candidate was executed. */
  readonly isStale: boolean;

  /** Unusable replies since the last usable one. */
  readonly refusals: readonly EventOf<"refused">[];
  readonly repeats: number;
  readonly restarts: number;
  /** The coder's attempts that improved nothing, since the last that did or the last restart. */
  readonly fruitless: number;
  /** Whether the next reply sets out with none of the coder's earlier code in view. */
  readonly fresh: boolean;
  readonly escalated: boolean;

  readonly learned: readonly string[];
  readonly applied: boolean;
  readonly ending: EventOf<"finished"> | null;
}

/** The verdict that the next repair has to beat. */
export function standingVerdict(state: RunState): Verdict | null {
  return state.best?.verdict ?? state.baseline;
}

/** The verdict on the files that the next reply sets out from. */
export function startingVerdict(state: RunState): Verdict | null {
  return state.fresh ? (state.replayed?.verdict ?? state.baseline) : standingVerdict(state);
}

export function openFailures(state: RunState): Failure[] {
  return failuresOf(startingVerdict(state));
}

/** Starting files that pass, or cannot be run, settle the matter whatever was attempted before a resumption. */
export function latestVerdict({ baseline, attempts }: RunState): Verdict | null {
  return baseline && baseline.kind !== "failed" ? baseline : (attempts.at(-1)?.verdict ?? baseline);
}
