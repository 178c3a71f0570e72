import type { Language } from "@reflexion/core";
import { dialect } from "./dialect.ts";
import { ecosystem } from "./ecosystem.ts";
import { output } from "./output.ts";
import { generatedTests, runSetup, testSetup } from "./setup.ts";
import { source } from "./source.ts";
import { checks } from "./test-files.ts";

export const rust: Language = {
  name: "rust",
  extensions: [".rs"],
  ...output,
  ...ecosystem,

  dialect,
  ...source,
  ...checks,

  runSetup,
  testSetup,
  generatedTests,
  assertionExample: "assert_eq!(name(argument), expected);",
  assertEqual: (actual, expected) => `assert_eq!(${actual}, ${expected});`,
};
