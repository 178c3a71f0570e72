import { stripVTControlCharacters } from "node:util";
import type { Notify } from "@reflexion/core";

/** A check that ends sooner than this says nothing. */
const EVERY_MS = 500;
const TAIL = 4000;

/** Runs something that prints, and passes on its latest line as progress while it is slow. */
export async function withLatestLine<Result>(
  notify: Notify,
  work: (onOutput: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  let tail = "";
  let shown = "";
  const timer = setInterval(() => {
    const lines = stripVTControlCharacters(tail).split(/[\r\n]/);
    // The first line of a full tail has lost its start, where half a secret could not be recognised.
    const text =
      lines
        .slice(tail.length < TAIL ? 0 : 1)
        .findLast((line) => line.trim())
        ?.trim() ?? shown;
    if (text !== shown) notify({ type: "progress", text });
    shown = text;
  }, EVERY_MS);
  try {
    return await work((text) => {
      tail = (tail + text).slice(-TAIL);
    });
  } finally {
    clearInterval(timer);
  }
}
