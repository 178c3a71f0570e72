import { BoundedText } from "../process/bounded-text.ts";
import { supervise } from "../process/supervise.ts";
import { dividingMoment } from "../project/file-clock.ts";
import { throughPipes } from "./pipes.ts";
import type { Attachment, Watched, WatchRequest } from "./request.ts";
import { throughTerminal } from "./terminal.ts";

const KEEP = 2 ** 20;

/** Runs the user's own command in place and with their rights, and listens to it. */
export async function watch(request: WatchRequest): Promise<Watched> {
  request.signal?.throwIfAborted();
  const startedAt = dividingMoment();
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
    const ending = (await throughTerminal(attached)) ?? (await throughPipes(attached));
    return { ending, output: String(heard), wasInterrupted: wasSignalled };
  } finally {
    process.off("SIGINT", notice);
  }
}
