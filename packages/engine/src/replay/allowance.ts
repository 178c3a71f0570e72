const MOST_CHECKS = 150;
const MOST_MISSES = 24;
const MINUTE = 60_000;
const MOST_LOST_MS = 10 * MINUTE;
const MOST_LOST_MS_TO_GUESS = MINUTE;

/** How much checking a run may spend on replays. It is apart from the model's budget, and mostly limits misses. */
export class Allowance {
  /** Failures on which every replay has been tried. */
  readonly exhausted = new Set<string>();
  #checks = 0;
  #misses = 0;
  #lostMs = 0;

  get isSpent(): boolean {
    return this.#checks >= MOST_CHECKS || this.#misses >= MOST_MISSES || this.#lostMs >= MOST_LOST_MS;
  }

  /** With a slow check, only a lesson about this very failure is worth the wait. */
  get allowsGuess(): boolean {
    return this.#lostMs < MOST_LOST_MS_TO_GUESS;
  }

  spend(durationMs: number, helped: boolean): void {
    this.#checks++;
    if (helped) return;
    this.#misses++;
    this.#lostMs += durationMs;
  }
}
