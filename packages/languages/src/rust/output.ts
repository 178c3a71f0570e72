import type { OutputReader } from "@reflexion/core";
import { readCounts } from "./counts.ts";
import { isPlumbing, readErrors } from "./errors.ts";
import { isFromCompiler, missingIn } from "./missing.ts";
import { missingPackage, packageFault } from "./packages.ts";
import { classify } from "./rules.ts";

export const output: OutputReader = {
  readErrors,
  // One line of the compiler's is already a whole error to readErrors.
  readLoneError: () => undefined,
  readCounts,
  classify,
  isPlumbing,
  missingPackage,
  packageFault,
  missingIn,
  isFromCompiler,
};
