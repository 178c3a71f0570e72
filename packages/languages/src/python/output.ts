import type { OutputReader, PrintedError } from "@reflexion/core";
import { readAssertionCounts } from "../counts.ts";
import { classifyBy } from "../rules.ts";
import { readCheckerErrors, readDoctestErrors } from "./checkers.ts";
import { readPytestCounts, readUnittestCounts } from "./counts.ts";
import { isPlumbing, readLoneError } from "./frames.ts";
import { missingIn } from "./missing.ts";
import { packageFault } from "./package-faults.ts";
import { missingPackage } from "./packages.ts";
import { readPipBuildErrors, readPipRefusals } from "./pip.ts";
import { readUsageErrors } from "./plugins.ts";
import { readPytestErrors, readPytestExcerpt } from "./pytest.ts";
import { readPytestLines, readPytestSummary } from "./pytest-lines.ts";
import { RULES } from "./rules.ts";
import { readTracebacks } from "./traceback.ts";
import { readWarnings } from "./warnings.ts";

export const output: OutputReader = {
  readErrors,
  readLoneError,
  readCounts: (lines) => [...readPytestCounts(lines), ...readUnittestCounts(lines), ...readAssertionCounts(lines)],
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,
  missingPackage,
  packageFault,
  missingIn,
  readWarnings,
  isFromCompiler: ({ type }) => /^(?:mypy|invalid-syntax|[A-Z]+\d{3,4})$/.test(type),
  // "default" shows a warning once for each place.
  warningVariables: {
    PYTHONWARNINGS: "default::DeprecationWarning,default::PendingDeprecationWarning,default::FutureWarning",
  },
};

const READERS = [
  readPytestErrors,
  readDoctestErrors,
  readPipBuildErrors,
  readTracebacks,
  readPytestLines,
  readPytestExcerpt,
  readPytestSummary,
  readUsageErrors,
  readCheckerErrors,
  readPipRefusals,
];

/** The fullest report wins, since the same failure is often printed in two ways. */
function readErrors(lines: readonly string[]): PrintedError[] {
  for (const read of READERS) {
    const errors = read(lines);
    if (errors.length > 0) return errors;
  }
  return [];
}
