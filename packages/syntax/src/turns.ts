import { setImmediate } from "node:timers/promises";

const FILES_AT_ONCE = 4;
const MS_BETWEEN_PAUSES = 20;

/** A project's paths, a few at a time, for work that parses many of them. */
export async function* inTurns(paths: readonly string[], signal: AbortSignal | undefined): AsyncGenerator<string[]> {
  let pausedAt = performance.now();
  for (let done = 0; done < paths.length; done += FILES_AT_ONCE) {
    yield paths.slice(done, done + FILES_AT_ONCE);
    if (performance.now() - pausedAt < MS_BETWEEN_PAUSES) continue;
    await pause(signal);
    pausedAt = performance.now();
  }
}

/** Until computation gives way, Ctrl-C is not heard and no finished tree is freed. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  await setImmediate();
  signal?.throwIfAborted();
}
