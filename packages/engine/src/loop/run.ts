import type { RunEvent, RunState } from "@reflexion/core";
import type { Candidates } from "@reflexion/executor";
import type { Job } from "../jobs/job.ts";
import type { Memory } from "../memory/memory.ts";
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

export type Events = AsyncGenerator<RunEvent, void>;
