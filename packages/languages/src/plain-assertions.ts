import type { TestCounts } from "@reflexion/core";

/**
 * A file of plain assertions has no runner to count for it, so each language wraps it in a harness that prints this
 * line last. A program that exits early never reaches it.
 */
const SUMMARY = /^assertions: (\d+) passed, (\d+) failed$/gm;

export function readAssertionCounts(output: string): TestCounts | undefined {
  const summary = [...output.matchAll(SUMMARY)].at(-1);
  if (!summary) return undefined;
  return { passed: Number(summary[1]), failed: Number(summary[2]), skipped: 0, unloaded: 0, scripts: 0 };
}
