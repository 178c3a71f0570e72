import type { OutputReader, PrintedError } from "@reflexion/core";
import { classifyBy } from "../rules.ts";
import { isPlumbing } from "./frames.ts";
import { missingIn } from "./missing.ts";
import { readNodeTestCounts, readTapErrors } from "./node-test.ts";
import { missingPackage } from "./packages.ts";
import { RULES } from "./rules.ts";
import { readJestErrors, readRunnerCounts, readVitestErrors } from "./runners.ts";
import { readLoneError, readStackTraces } from "./stack.ts";

export const output: OutputReader = {
  readErrors,
  readLoneError,
  // The harness for plain assertions prints the same line as Python's, which reads it for both.
  readCounts: (lines) => [...readNodeTestCounts(lines), ...readRunnerCounts(lines)],
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,
  missingPackage,
  missingIn,
  isFromCompiler: ({ type }) => /^(?:TS\d+|ESLint|BuildError)$/.test(type),
  warningVariables: { NODE_OPTIONS: "--trace-deprecation --pending-deprecation" },
};

function readErrors(lines: readonly string[]): PrintedError[] {
  const reported = [...readTapErrors(lines), ...readVitestErrors(lines), ...readJestErrors(lines)];
  if (reported.length > 0) return reported;
  // The spec reporter prints every failed test again after this line.
  const recap = lines.indexOf("✖ failing tests:");
  const traces = readStackTraces(
    recap > 0 && lines.some((line) => line.startsWith("ℹ tests")) ? lines.slice(0, recap) : lines,
  );
  // A program dies of its last error: those before it were only logged.
  return traces.some(({ test }) => test) ? traces : traces.reverse();
}
