import {
  type Attempt,
  type Changes,
  type Derivation,
  type Files,
  filesWith,
  type RunEvent,
  type RunState,
  type Trace,
  type Verdict,
} from "@reflexion/core";
import type { Candidates } from "@reflexion/executor";
import type { Memory } from "@reflexion/reflector";
import type { Replayer } from "@reflexion/replay";
import type { Job } from "../jobs/job.ts";
import type { Team } from "../team/team.ts";

/** What the loop works with. It changes nothing itself: it yields events, and `state` then reflects them. */
export interface Run {
  readonly signal: AbortSignal;
  state(): RunState;
  job: Job;
  team: Team;
  /** Absent with `--no-vault`. */
  memory?: Memory;
  /** Offers the edits that need no model. */
  replayer: Replayer;
  /** Absent with `REFLEXION_DERIVE=off`. */
  derivation?: Derivation;
  candidates: Candidates;
  /** Hides the secrets in a text, as every prompt does. */
  hide(text: string): string;
  /** What each candidate was found to be when it was tried, so that it is not executed again when it is offered. */
  measured: Map<string, Measurement>;
  /** What failing tests were seen to run, the latest last. A resumed run traces again. */
  traces: Trace[];
  /** False if each attempt starts afresh, knowing nothing of the others. */
  usesFeedback: boolean;
  acceptsGuesses: boolean;
}

export interface Measurement {
  verdict: Verdict;
  /** The tests that had failed passed twice: alone, and then with the rest. */
  isRepeated: boolean;
}

export type Events<Result = void> = AsyncGenerator<RunEvent, Result>;

type Executed = Pick<Attempt, "candidate">;

export function changesOf({ candidates }: Pick<Run, "candidates">, attempt: Executed | null): Changes {
  return attempt ? candidates.load(attempt.candidate.id) : {};
}

export function filesAt(run: Pick<Run, "job" | "candidates">, attempt: Executed | null): Files {
  return filesWith({ start: run.job.snapshot.workspace, changes: changesOf(run, attempt) });
}
