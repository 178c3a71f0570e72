import type { OutputReader, PrintedError } from "@reflexion/core";
import { readAssertionCounts } from "../counts.ts";
import { classifyBy } from "../rules.ts";
import { readCheckerErrors, readDoctestErrors } from "./checkers.ts";
import { readPytestCounts, readUnittestCounts } from "./counts.ts";
import { isPlumbing, readLoneError } from "./frames.ts";
import { missingIn } from "./missing.ts";
import { missingPackage } from "./packages.ts";
import { readPytestErrors, readPytestSummary } from "./pytest.ts";
import { RULES } from "./rules.ts";
import { readTracebacks } from "./traceback.ts";

export const output: OutputReader = {
  readErrors,
  readLoneError,
  readCounts: (lines) => [...readPytestCounts(lines), ...readUnittestCounts(lines), ...readAssertionCounts(lines)],
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,
  missingPackage,
  missingIn,
  isFromCompiler: ({ type }) => /^(?:mypy|invalid-syntax|[A-Z]+\d{3,4})$/.test(type),
  // "default" shows a warning once for each place.
  warningVariables: {
    PYTHONWARNINGS: "default::DeprecationWarning,default::PendingDeprecationWarning,default::FutureWarning",
  },
};

/** The fullest report wins, since the same failure is often printed in two ways. */
function readErrors(lines: readonly string[]): PrintedError[] {
  for (const read of [readPytestErrors, readDoctestErrors, readTracebacks, readPytestSummary]) {
    const errors = read(lines);
    if (errors.length > 0) return errors;
  }
  return readCheckerErrors(lines);
}
