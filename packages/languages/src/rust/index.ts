import type { Language } from "@reflexion/core";
import { dialect } from "./dialect.ts";
import { ecosystem } from "./ecosystem.ts";
import { output } from "./output.ts";
import { generatedTests, runSetup, testSetup } from "./setup.ts";
import { altersRunner, handlersAround, inlineTests, STATEMENTS, suppressionOf } from "./source.ts";

export const rust: Language = {
  name: "rust",
  extensions: [".rs"],
  ...output,
  ...ecosystem,

  dialect,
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
};
