import type { TestCounts } from "@reflexion/core";

/**
 * A file of plain assertions has no runner to count for it, so a harness runs it and prints this line last.
 * A program that exits early never reaches it.
 */
export const ASSERTIONS_SUMMARY = /^assertions: (\d+) passed, (\d+) failed$/;

export function readAssertionCounts(lines: readonly string[]): TestCounts[] {
  const [, passed, failed] =
    ASSERTIONS_SUMMARY.exec(lines.findLast((line) => ASSERTIONS_SUMMARY.test(line)) ?? "") ?? [];
  return passed ? [countsOf({ passed: Number(passed), failed: Number(failed) })] : [];
}

/** Whether the middle of the output was dropped, as the executor marks it. */
export function wasCut(lines: readonly string[]): boolean {
  return lines.some((line) => /^\[\d+ characters cut\]$/.test(line));
}

export function countsOf(known: Partial<TestCounts>): TestCounts {
  return { passed: 0, failed: 0, skipped: 0, unloaded: 0, scripts: 0, ...known };
}

/** Adds up summaries such as `2 failed, 1 passed`, and gives the total for any of their words. */
export function tally(summaries: readonly string[]): (...words: string[]) => number {
  const totals = new Map<string, number>();
  for (const [, count, word = ""] of summaries.join("\n").matchAll(/\b(\d+) ([a-z]+)/g)) {
    totals.set(word, (totals.get(word) ?? 0) + Number(count));
  }
  return (...words) => words.reduce((sum, word) => sum + (totals.get(word) ?? 0), 0);
}
