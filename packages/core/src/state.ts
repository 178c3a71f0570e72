import type { Candidate } from "./candidate.ts";
import type { EventOf, ModelRole, Usage } from "./events.ts";
import type { Isolation } from "./execution.ts";
import type { Diagnosis } from "./failure.ts";
import type { JobSummary } from "./job.ts";
import type { Recollection } from "./lesson.ts";
import type { Verdict } from "./verdict.ts";

export interface Attempt {
  readonly candidate: Candidate;
  readonly verdict: Verdict;
  readonly improved: boolean;
  /** The reflector's guess that this attempt acted on. */
  readonly diagnosis: Diagnosis | null;
  /** The id of the candidate that it was built on; null for the starting files. */
  readonly parent: string | null;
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

  /** Each candidate once, in the order that they were first executed. */
  readonly attempts: readonly Attempt[];
  /** Null while no attempt has done better than the starting files. */
  readonly best: Attempt | null;
  /** The id of the candidate that a fresh start sets out from. */
  readonly footing: string | null;
  readonly holds: readonly (string | null)[];
  /** What the libraries said, by fingerprint. */
  readonly consultations: Readonly<Record<string, string>>;
  /** What the roles have asked to see, the latest last, and the rounds that each has taken since the coder's last attempt. */
  readonly asked: readonly string[];
  readonly lookRounds: Readonly<Partial<Record<ModelRole, number>>>;
  readonly elsewhere: EventOf<"replayed">["elsewhere"];
  /** The check or the project may have changed since the best candidate was executed. */
  readonly isStale: boolean;

  /** Unusable replies since the last usable one. */
  readonly refusals: readonly EventOf<"refused">[];
  readonly repeats: number;
  readonly restarts: number;
  /** The coder's attempts that improved nothing, since the last that did or the last restart. */
  readonly fruitless: number;
  /** The same, whatever restarts there have been. */
  readonly barren: number;
  /** Whether the next reply sets out with none of the coder's earlier code in view. */
  readonly fresh: boolean;
  readonly escalated: boolean;

  readonly learned: readonly string[];
  /** The files that a new program wrote, and that are kept beside it. */
  readonly outputs: readonly string[];
  /** The check fails with the best candidate, which is worth writing all the same. */
  readonly isSalvaged: boolean;
  readonly applied: boolean;
  readonly ending: EventOf<"finished"> | null;
}
