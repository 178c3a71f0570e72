import type { Language } from "@reflexion/core";
import { countingCommand } from "./counts.ts";
import { dialect } from "./dialect.ts";
import { ecosystem } from "./ecosystem.ts";
import { output } from "./output.ts";
import { generatedTests, testSetup } from "./setup.ts";
import { handlersAround, STATEMENTS, suppressionOf } from "./source.ts";

export const go: Language = {
  name: "go",
  extensions: [".go"],
  ...output,
  ...ecosystem,

  dialect,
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
};
