import type { TestCounts } from "@reflexion/core";
import { countsOf, tally, wasCut } from "../counts.ts";

/** cargo prints a summary for each target, some of them empty. */
export function readCounts(lines: readonly string[]): TestCounts[] {
  const started = lines.filter((line) => /^running \d+ tests?$/.test(line));
  const summaries = lines.filter((line) => /^test result: (?:ok|FAILED)\. \d+ passed/.test(line));
  if (started.length + summaries.length === 0) return [];
  const count = tally(summaries);
  // A target that started and gave no summary was ended by the code under test.
  const partial = wasCut(lines);
  const unloaded = partial ? 0 : Math.max(0, started.length - summaries.length);
  return [countsOf({ passed: count("passed"), failed: count("failed"), skipped: count("ignored"), unloaded, partial })];
}
