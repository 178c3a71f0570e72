import type { OutputReader } from "@reflexion/core";
import { classifyBy } from "../rules.ts";
import { readCounts } from "./counts.ts";
import { readErrors } from "./errors.ts";
import { withoutEvents } from "./events.ts";
import { isPlumbing } from "./frames.ts";
import { missingIn } from "./missing.ts";
import { missingPackage, packageFault } from "./packages.ts";
import { RULES } from "./rules.ts";

export const output: OutputReader = {
  readErrors: (lines) => readErrors(withoutEvents(lines)),
  // One line of the compiler's, or of a panic, is already a whole error to readErrors.
  readLoneError: () => undefined,
  readCounts: (lines) => readCounts(withoutEvents(lines)),
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,
  missingPackage,
  packageFault,
  missingIn,
  isFromCompiler: ({ type }) => type === "compile" || type === "module",
};
