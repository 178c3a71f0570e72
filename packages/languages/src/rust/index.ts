import type { Language } from "@reflexion/core";
import { readCounts } from "./counts.ts";
import { isPlumbing, readErrors } from "./errors.ts";
import { classify } from "./rules.ts";
import { generatedTests, runSetup, testSetup } from "./setup.ts";
import {
  altersRunner,
  defines,
  handlersAround,
  importsOf,
  inlineTests,
  missingPackage,
  STATEMENTS,
  suppressionOf,
} from "./source.ts";

export const rust: Language = {
  name: "rust",
  extensions: [".rs"],

  readErrors,
  // One line of the compiler's is already a whole error to readErrors.
  readLoneError: () => undefined,
  readCounts,
  classify,
  isPlumbing,

  importsOf,
  defines,
  isTest: (path) => /(?:^|\/)(?:\w+_)?tests?\.rs$/.test(path),
  inlineTests,
  altersRunner,
  handlersAround,
  statements: STATEMENTS,
  suppressionOf,

  runSetup,
  testSetup,
  generatedTests,
  assertionExample: "assert_eq!(name(argument), expected);",
  assertEqual: (actual, expected) => `assert_eq!(${actual}, ${expected});`,
  missingPackage,
};
