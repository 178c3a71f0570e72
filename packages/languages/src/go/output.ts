import type { OutputReader } from "@reflexion/core";
import { classifyBy } from "../rules.ts";
import { readCounts } from "./counts.ts";
import { isPlumbing, readErrors } from "./errors.ts";
import { missingIn } from "./missing.ts";
import { missingPackage } from "./packages.ts";
import { RULES } from "./rules.ts";

export const output: OutputReader = {
  readErrors,
  // One line of the compiler's, or of a panic, is already a whole error to readErrors.
  readLoneError: () => undefined,
  readCounts,
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,
  missingPackage,
  missingIn,
  isFromCompiler: ({ type }) => type === "compile",
};
