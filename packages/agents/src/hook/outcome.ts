import type { Failure } from "@reflexion/core";
import { countTests } from "@reflexion/evaluator";
import { languages } from "@reflexion/languages";
import type { Line } from "./line.ts";

/** A shell gives these for a command that `timeout` or a signal stopped, which says nothing about the code. */
const STOPPED = [124, 129, 130, 137, 141, 143];

/**
 * With no exit code to go by, only the runner's own summary makes a pass. A run that is `unsure` has failed if its
 * output holds a traced error.
 */
export function outcomeOf(line: Line, output: string): "passed" | "failed" | "unsure" | undefined {
  if (line.exitCode === 0) return "passed";
  if (line.exitCode !== null) return STOPPED.includes(line.exitCode) ? undefined : "failed";

  const counts = countTests(output, languages);
  if (counts && counts.failed + counts.unloaded + (counts.errors ?? 0) > 0) return "failed";
  if (!counts?.passed) return "unsure";
  // Some runners sum up each package by itself, and the one that failed may be in the part that was cut.
  const isWholeStory = line.checks.length === 1 && !line.hasLostItsEnd && !(counts.partial && line.isCut);
  return isWholeStory ? "passed" : undefined;
}

/**
 * An exit code that no tool explained may be a typing mistake in the line, or another step's. An error that is known
 * only from a runner's summary, which cuts it to the terminal's width, would be met by nobody else.
 */
export function isBelieved(failure: Failure, outcome: ReturnType<typeof outcomeOf>): boolean {
  if (failure.language === null) return false;
  return failure.frames.length > 0 || (outcome !== "unsure" && !failure.message.endsWith("..."));
}
