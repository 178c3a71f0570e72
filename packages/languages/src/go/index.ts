import type { Language } from "@reflexion/core";
import { countingCommand } from "./counts.ts";
import { dialect } from "./dialect.ts";
import { ecosystem } from "./ecosystem.ts";
import { output } from "./output.ts";
import { generatedTests, testSetup } from "./setup.ts";
import { source } from "./source.ts";
import { checks } from "./test-files.ts";

export const go: Language = {
  name: "go",
  extensions: [".go"],
  ...output,
  ...ecosystem,

  dialect,
  ...source,
  ...checks,

  runSetup: (program) => ({ command: ["go", "run", program], files: {} }),
  testSetup,
  generatedTests,
  assertionExample: "assert(t, name(argument), expected)",
  assertEqual: (actual, expected) => `assert(t, ${actual}, ${expected})`,
  countingCommand,
};
