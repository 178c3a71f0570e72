import type { Ending, Environment } from "@reflexion/core";

/** One of this process's own output streams. */
export type Outlet = NodeJS.WriteStream & { fd: number };

/** Lends the command this process's standard input and signals, and says where its output goes. */
export interface Attachment {
  stdout: Outlet;
  stderr: Outlet;
}

export interface WatchRequest {
  /** An argument list, which no shell reads. */
  command: readonly string[];
  cwd: string;
  env: Environment;
  /** Without it the command gets no input, and its output is only captured. */
  attach?: Attachment;
  /** The deadline of a command that is not attached. */
  seconds: number;
  signal?: AbortSignal;
}

export interface Watched {
  ending: Ending;
  /** Both streams. Of a long text, the start and the end. */
  output: string;
  /** Milliseconds since the epoch. Just the files that were written after the start have a later time. */
  startedAt: number;
  durationMs: number;
  /** The user pressed Ctrl-C. A test runner then exits with a code of its own, as if it had failed. */
  wasInterrupted: boolean;
}

/** An attached command, and where to put a copy of what it prints. */
export interface Attached extends WatchRequest {
  attach: Attachment;
  overhear(text: string): void;
}
