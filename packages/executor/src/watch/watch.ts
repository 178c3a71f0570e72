import type { Ending, Environment } from "@reflexion/core";
import { BoundedText } from "../process/bounded-text.ts";
import { supervise } from "../process/supervise.ts";
import { throughPipes } from "./pipes.ts";
import { throughTerminal } from "./terminal.ts";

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
  /** Milliseconds since the epoch. */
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

const KEEP = 2 ** 20;
/** But not a quoted pattern that begins with a C. */
const ECHOED_INTERRUPT = /(?<!['"`/])\^C/;

/** Runs the user's own command in place and with their rights, and listens to it. */
export async function watch(request: WatchRequest): Promise<Watched> {
  request.signal?.throwIfAborted();
  const startedAt = Date.now();
  const { attach } = request;
  if (!attach) {
    const { ending, output, durationMs } = await supervise({ ...request, keep: KEEP });
    return { ending, output, startedAt, durationMs, wasInterrupted: false };
  }
  return { ...(await watchAttached(request, attach)), startedAt, durationMs: Date.now() - startedAt };
}

async function watchAttached(request: WatchRequest, attach: Attachment) {
  const heard = new BoundedText(KEEP);
  const attached = { ...request, attach, overhear: (text: string) => heard.add(text) };
  let wasSignalled = false;
  const notice = () => {
    wasSignalled = true;
  };
  process.on("SIGINT", notice);
  try {
    const onTerminal = await throughTerminal(attached);
    const ending = onTerminal ?? (await throughPipes(attached));
    const output = String(heard);
    // On a terminal of its own, all that we see of the key is its echo.
    const wasEchoed = onTerminal !== undefined && ECHOED_INTERRUPT.test(output);
    return { ending, output, wasInterrupted: wasSignalled || wasEchoed };
  } finally {
    process.off("SIGINT", notice);
  }
}
