import type { TestCounts } from "@reflexion/core";
import { countsOf, wasCut } from "../counts.ts";
import { countMatching } from "../lines.ts";

const PACKAGE_PASSED = /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/;
const PACKAGE_FAILED = /^FAIL\s+\S+\s+[\d.]+s$/;
const PACKAGE_UNBUILT = /^FAIL\s+\S+ \[(?:build|setup) failed\]$/;

/**
 * Without -v, go test names only the tests that fail, and the packages that pass.
 * A package that fails to build may have no tests, so it is not counted as unloaded.
 */
export function readCounts(lines: readonly string[]): TestCounts[] {
  const packagesPassed = countMatching(lines, PACKAGE_PASSED);
  if (packagesPassed + countMatching(lines, PACKAGE_UNBUILT) + countMatching(lines, PACKAGE_FAILED) === 0) return [];
  const passed = countMatching(lines, /^\s*--- PASS: /);
  const failed = countMatching(lines, /^\s*--- FAIL: /);
  if (lines.some((line) => line.startsWith("=== RUN")) && !wasCut(lines)) {
    return [countsOf({ passed, failed, skipped: countMatching(lines, /^\s*--- SKIP: /) })];
  }
  const ranTests = packagesPassed - countMatching(lines, /^ok\s.*\[no tests to run\]/);
  return [countsOf({ passed: ranTests, failed, partial: true })];
}

export function countingCommand(command: readonly string[]): string[] | undefined {
  const [program = "", verb, ...rest] = command;
  const isQuietTest =
    /(?:^|\/)go$/.test(program) && verb === "test" && !rest.some((word) => /^--?(?:v|json|C)\b/.test(word));
  return isQuietTest ? [program, verb, "-v", ...rest] : undefined;
}
