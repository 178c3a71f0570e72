import type { Language, TestCounts } from "@reflexion/core";
import { logLines } from "./log-lines.ts";

/** The counts of every runner that reported in this output, added up. Null if none did. */
export function countTests(output: string, languages: readonly Language[]): TestCounts | null {
  return countsIn(logLines(output), languages);
}

export function countsIn(lines: readonly string[], languages: readonly Language[]): TestCounts | null {
  const [first, ...others] = languages.flatMap((language) => language.readCounts(lines));
  return first ? others.reduce(added, first) : null;
}

function added(a: TestCounts, b: TestCounts): TestCounts {
  return {
    passed: a.passed + b.passed,
    failed: a.failed + b.failed,
    skipped: a.skipped + b.skipped,
    unloaded: a.unloaded + b.unloaded,
    scripts: a.scripts + b.scripts,
    errors: (a.errors ?? 0) + (b.errors ?? 0),
    scriptFiles: [...(a.scriptFiles ?? []), ...(b.scriptFiles ?? [])],
    partial: a.partial || b.partial,
  };
}

/** How a run that succeeded falls short of the tests that the failing run had, or undefined if it does not. */
export function lostTests(before: TestCounts | null, after: TestCounts | null): string | undefined {
  const due = before ? before.passed + before.failed : 0;
  if (!before || due + before.unloaded === 0) return undefined;
  if (!after) return "The process exited before the tests had finished.";
  if (after.passed + after.scripts === 0) return "No test ran to its end.";
  if (before.partial || after.partial) return undefined;
  if (after.passed < due)
    return `${due} tests ran before the change, and only ${after.passed} ran and passed after it.`;
  const reported = ({ passed, failed, skipped, scripts, unloaded }: TestCounts) =>
    passed + failed + skipped + scripts + unloaded;
  return before.unloaded > 0 && reported(after) < reported(before)
    ? "A test file that failed to load still runs no tests."
    : undefined;
}

/** The same command, made to print its counts if its runner would not. */
export function countingCommand(command: readonly string[], languages: readonly Language[]): string[] {
  return languages.map((language) => language.countingCommand?.(command)).find(Boolean) ?? [...command];
}
