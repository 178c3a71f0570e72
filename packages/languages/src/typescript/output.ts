import type { OutputReader } from "@reflexion/core";
import { countsOf } from "../counts.ts";
import { output as javascript } from "../javascript/output.ts";
import { codeOf, readBundledErrors } from "./bundled.ts";
import { readCompilerErrors } from "./compiler.ts";
import { classify } from "./rules.ts";

export const output: OutputReader = {
  ...javascript,
  readErrors: (lines) => [...readCompilerErrors(lines), ...readBundledErrors(lines)],
  // Its programs warn as JavaScript, whose reader finds that.
  readWarnings: undefined,
  readLoneError(line) {
    const [, type, message] = /^\s*(TS\d+|Type error): (.+)$/.exec(line) ?? [];
    return type && message ? { type: type.startsWith("TS") ? type : codeOf(message), message } : undefined;
  },
  readCounts(lines) {
    const errors = readCompilerErrors(lines).length;
    return errors > 0 ? [countsOf({ errors })] : [];
  },
  classify,
};
