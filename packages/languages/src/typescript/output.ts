import type { OutputReader } from "@reflexion/core";
import { countsOf } from "../counts.ts";
import { output as javascript } from "../javascript/output.ts";
import { readCompilerErrors } from "./compiler.ts";
import { classify } from "./rules.ts";

export const output: OutputReader = {
  ...javascript,
  readErrors: readCompilerErrors,
  readLoneError(line) {
    const [, type, message] = /^\s*(TS\d+): (.+)$/.exec(line) ?? [];
    return type && message ? { type, message } : undefined;
  },
  readCounts(lines) {
    const errors = readCompilerErrors(lines).length;
    return errors > 0 ? [countsOf({ errors })] : [];
  },
  classify,
};
