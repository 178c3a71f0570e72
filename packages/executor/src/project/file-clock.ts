import { lstatSync, utimesSync } from "node:fs";
import { attempt } from "@reflexion/files";
import { makeScratch, removeScratch } from "./scratch.ts";

// Files are stamped by a clock that has fractions of a millisecond, yet may move only once in a tick of the kernel's.
// So a file's time can be later than a `Date.now()` that followed the write, and earlier than one that came before it.

export const LONGEST_TICK_MS = 20;
/** The coarsest times that a file system keeps. */
export const COARSEST_FILE_TIME_MS = 2000;

/** A time that every file written before the call is at or before, and every file written afterwards is past. */
export function dividingMoment(): number {
  const moment = Date.now() + 1;
  const scratch = attempt(makeScratch, undefined);
  if (scratch) {
    waitForFileClock(scratch, moment, LONGEST_TICK_MS);
    removeScratch(scratch);
  } else {
    pause(LONGEST_TICK_MS);
  }
  return moment;
}

/** Returns once a write beside this private folder would be stamped later than `time`. */
export function waitForFileClock(folder: string, time: number, mostMs = COARSEST_FILE_TIME_MS): void {
  const deadline = performance.now() + mostMs;
  while (performance.now() < deadline) {
    utimesSync(folder, new Date(), new Date());
    if (lstatSync(folder).ctimeMs > time) return;
    pause(0.5);
  }
}

function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
