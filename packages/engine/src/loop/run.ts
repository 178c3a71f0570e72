import type { Changes, RunEvent, RunState } from "@reflexion/core";
import type { Job } from "../jobs/job.ts";
import type { Memory } from "../record/memory.ts";
import type { Team } from "../team/team.ts";

/** What the loop works with. It changes nothing itself: it yields events, and `state` then reflects them. */
export interface Run {
  state(): RunState;
  job: Job;
  team: Team;
  /** Absent with `--no-vault`. */
  memory?: Memory;
  candidates: Candidates;
  /** False if each attempt starts afresh, knowing nothing of the others. */
  usesFeedback: boolean;
}

/** Candidates' exact text, which events do not carry. */
export interface Candidates {
  /** Returns the id, which is the same for the same changes. */
  save(changes: Changes): string;
  load(id: string): Changes;
}

export type Events = AsyncGenerator<RunEvent, void>;
