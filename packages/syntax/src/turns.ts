import { setImmediate } from "node:timers/promises";

const FILES_AT_ONCE = 4;
const FILES_JUDGED_TOGETHER = 20;
const MS_BETWEEN_PAUSES = 20;

/** A project's paths, a few at a time, for work that parses many of them. */
export async function* inTurns(
  paths: readonly string[],
  signal: AbortSignal | undefined,
  atOnce = FILES_AT_ONCE,
): AsyncGenerator<string[]> {
  let pausedAt = performance.now();
  for (let done = 0; done < paths.length; done += atOnce) {
    yield paths.slice(done, done + atOnce);
    if (performance.now() - pausedAt < MS_BETWEEN_PAUSES) continue;
    await pause(signal);
    pausedAt = performance.now();
  }
}

/** The first thing found in a change of these files. One as wide as a sweep is judged in parts, to hold few trees. */
export async function firstInParts<Found>(
  paths: readonly string[],
  signal: AbortSignal | undefined,
  find: (part: readonly string[]) => Found | undefined,
): Promise<Found | undefined> {
  if (paths.length <= FILES_JUDGED_TOGETHER) return find(paths);
  for await (const part of inTurns(paths, signal, FILES_JUDGED_TOGETHER)) {
    const found = find(part);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Until computation gives way, Ctrl-C is not heard and no finished tree is freed. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  await setImmediate();
  signal?.throwIfAborted();
}
