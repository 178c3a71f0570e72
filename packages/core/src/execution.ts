import * as z from "zod";

export const Isolation = z.enum(["bubblewrap", "seatbelt", "piston", "process"]);
export type Isolation = z.infer<typeof Isolation>;

/** How a process ended. A limit is recorded before the kill, so it is never mistaken for a signal. */
export type Ending =
  | { kind: "exited"; code: number }
  | { kind: "signalled"; signal: string }
  | { kind: "timed-out"; seconds: number }
  | { kind: "over-limit"; limit: "memory" | "output" | "processes" | "disk"; detail: string }
  | { kind: "not-started"; reason: string };

/** One finished process. Each text is bounded: of a long one, the start and the end are kept. */
export interface Execution {
  ending: Ending;
  stdout: string;
  stderr: string;
  /** Both streams, in the order that they arrived. */
  output: string;
  durationMs: number;
}

export interface Limits {
  seconds: number;
  memoryMib: number;
  /** These three have defaults, which suit any check. */
  processes?: number;
  outputMib?: number;
  diskMib?: number;
}

export const DEFAULT_LIMITS = { processes: 512, outputMib: 64, diskMib: 4096 };

export function succeeded(execution: Execution): boolean {
  return execution.ending.kind === "exited" && execution.ending.code === 0;
}
