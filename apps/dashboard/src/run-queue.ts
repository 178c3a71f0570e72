import type { Reflexion, SolveOptions } from "@reflexion/engine";

export interface RunPolicy {
  /** How many run at once. */
  jobs: number;
  /** How many more may wait for their turn. */
  backlog: number;
  /** The team, budget and sandbox of every run. A request cannot change them. */
  options: SolveOptions;
}

export type RunQueue = ReturnType<typeof runQueue>;

export function runQueue(_reflexion: Reflexion, _policy: RunPolicy) {
  return { async close() {} };
}
