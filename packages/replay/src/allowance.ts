const MOST_STEPS = 500;
const MOST_MISSES = 40;
const MINUTE = 60_000;
const MOST_LOST_MS = 10 * MINUTE;
const MOST_LOST_MS_WHEN_UNSURE = MINUTE;

/** How much checking a run may spend with no model. It is apart from the model's budget, and mostly limits misses. */
export interface Allowance {
  spend(durationMs: number, helped: boolean): void;
  /** Which limit has been met, if one has. */
  limitMet(): string | undefined;
  /** With a slow check, only an edit that is meant for this very failure is worth the wait. */
  takesUnsure(): boolean;
  /** Whether an unsure edit has been turned away. */
  hasPassedOver(): boolean;
}

export function allowance(): Allowance {
  const spent = { steps: 0, misses: 0, lostMs: 0 };
  let hasPassedOver = false;
  return {
    spend(durationMs, helped) {
      spent[helped ? "steps" : "misses"]++;
      if (!helped) spent.lostMs += durationMs;
    },
    limitMet() {
      if (spent.steps >= MOST_STEPS) return `${MOST_STEPS} steps`;
      if (spent.misses >= MOST_MISSES) return `${MOST_MISSES} edits that did not help`;
      return spent.lostMs >= MOST_LOST_MS
        ? `${MOST_LOST_MS / MINUTE} minutes spent on edits that did not help`
        : undefined;
    },
    takesUnsure() {
      hasPassedOver ||= spent.lostMs >= MOST_LOST_MS_WHEN_UNSURE;
      return !hasPassedOver;
    },
    hasPassedOver: () => hasPassedOver,
  };
}
