import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, type Notify } from "@reflexion/core";
import { lock } from "proper-lockfile";

/** What slow work needs from its caller. */
export interface Work {
  signal: AbortSignal;
  notify: Notify;
}

/** Has `make` create the target unless it exists, in one process at a time. A killed holder's lock lapses by itself. */
export async function once(target: string, work: Work, make: () => Promise<void>): Promise<string> {
  if (existsSync(target)) return target;
  mkdirSync(dirname(target), { recursive: true });
  const release = await acquire(target, work);
  try {
    if (!existsSync(target)) await make();
    return target;
  } finally {
    await release().catch(() => {});
  }
}

async function acquire(target: string, { signal, notify }: Work): Promise<() => Promise<void>> {
  for (;;) {
    try {
      // A lock lost to a suspended laptop is no reason to crash: the target still appears whole or not at all.
      return await lock(target, { realpath: false, onCompromised: () => {} });
    } catch (error) {
      if (errorCode(error) !== "ELOCKED") throw error;
      notify({ type: "progress", text: "waiting for another process that is fetching the same model" });
      await sleep(500, undefined, { signal });
    }
  }
}
