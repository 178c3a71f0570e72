// What has to run again before a pass is believed.

import { failuresOf, type Step, type Verdict } from "@reflexion/core";
import { MOST_TESTS } from "./narrowing.ts";
import { namesGoneIn } from "./objection.ts";

/**
 * Whether a pass after these steps needs no second run. A name that is gone is gone every time, so if nothing else
 * failed `before`, and nothing but migrations were made, chance had no part in the cure.
 */
export function isBeyondLuck(before: Verdict | null, steps: readonly Step[]): boolean {
  const failures = failuresOf(before);
  // A model's edit may do more than the migration that was found in it.
  const isPlain = ({ kind, source, isRepeat }: Step) => kind === "migration" && source !== "model" && !isRepeat;
  const wasAllGone = failures.length > 0 && failures.every((failure) => namesGoneIn([failure]).length > 0);
  return wasAllGone && steps.length > 0 && steps.every(isPlain);
}

/** The tests that failed, if each is named. Of very many, some are enough: they do not all pass twice by chance. */
export function testsToRepeat(verdict: Verdict | null): string[] | undefined {
  if (verdict?.kind !== "failed" || !verdict.counts || verdict.counts.unloaded > 0) return undefined;
  const tests = [...new Set(verdict.failures.map(({ test }) => test ?? ""))];
  const hasOthers = verdict.counts.passed > 0 || verdict.counts.partial || tests.length > MOST_TESTS;
  return hasOthers && !tests.includes("") ? tests.slice(0, MOST_TESTS) : undefined;
}
