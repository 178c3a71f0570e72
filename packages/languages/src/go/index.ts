import type { Language } from "@reflexion/core";
import { classifyBy } from "../rules.ts";
import { countingCommand, readCounts } from "./counts.ts";
import { isPlumbing, readErrors } from "./errors.ts";
import { RULES } from "./rules.ts";
import { generatedTests, testSetup } from "./setup.ts";
import { defines, handlersAround, importsOf, missingPackage, STATEMENTS, suppressionOf } from "./source.ts";

export const go: Language = {
  name: "go",
  extensions: [".go"],

  readErrors,
  // One line of the compiler's, or of a panic, is already a whole error to readErrors.
  readLoneError: () => undefined,
  readCounts,
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,

  importsOf,
  defines,
  isTest: (path) => path.endsWith("_test.go"),
  inlineTests: () => [],
  altersRunner: (path) => /(?:^|\/)\.golangci\.\w+$/.test(path),
  handlersAround,
  statements: STATEMENTS,
  suppressionOf,

  runSetup: (program) => ({ command: ["go", "run", program], files: {} }),
  testSetup,
  generatedTests,
  assertionExample: "assert(t, name(argument), expected)",
  assertEqual: (actual, expected) => `assert(t, ${actual}, ${expected})`,
  countingCommand,
  missingPackage,
};
