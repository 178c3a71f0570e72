import type { TestCounts } from "@reflexion/core";
import { linesOf } from "../lines.ts";

const PYTEST_SUMMARY = /^=* ?((?:\d+ [a-z ]+?, )*\d+ [a-z ]+?|no tests ran) in [\d.]+ ?s/;

/** `1 failed, 2 passed, 1 error in 0.05s` */
export function readPytestCounts(output: string): TestCounts | undefined {
  const lines = linesOf(output);
  const summary = lines.findLast((line) => PYTEST_SUMMARY.test(line));
  if (!summary) return undefined;
  const count = (word: string) => Number(new RegExp(`(\\d+) ${word}`).exec(summary)?.[1] ?? 0);
  const unloaded = lines.filter((line) => /^_+ ERROR collecting /.test(line)).length;
  return {
    passed: count("passed") + count("xpassed"),
    failed: count("failed") + Math.max(0, count("error") - unloaded),
    skipped: count("skipped") + count("xfailed"),
    unloaded,
    scripts: 0,
  };
}

/** `Ran 3 tests in 0.001s`, then `OK` or `FAILED (failures=1, errors=1)`. */
export function readUnittestCounts(output: string): TestCounts | undefined {
  const summaries = output.matchAll(/^Ran (\d+) tests? in \S+\n\n((?:OK|FAILED|NO TESTS RAN).*)/gm);
  const [, ran, ending] = [...summaries].at(-1) ?? [];
  if (!ran || !ending) return undefined;
  const count = (word: string) => Number(new RegExp(`(?:\\(|, )${word}=(\\d+)`).exec(ending)?.[1] ?? 0);
  const unloaded = output.match(/^ERROR: .*unittest\.loader\._FailedTest/gm)?.length ?? 0;
  const skipped = count("skipped") + count("expected failures");
  // Each failing subtest is counted, so there can be more failures than tests.
  const broken = Math.min(count("failures") + count("errors"), Number(ran) - skipped);
  return { passed: Number(ran) - broken - skipped, failed: broken - unloaded, skipped, unloaded, scripts: 0 };
}
