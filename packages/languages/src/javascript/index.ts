import type { Language } from "@reflexion/core";
import { dialect } from "./dialect.ts";
import { ecosystem } from "./ecosystem.ts";
import { output } from "./output.ts";
import { generatedTests, testSetupWith } from "./setup.ts";
import { source } from "./source.ts";
import { checks } from "./test-files.ts";

export const javascript: Language = {
  name: "javascript",
  extensions: [".mjs", ".js", ".cjs", ".jsx"],
  ...output,
  ...ecosystem,

  dialect,
  ...source,
  ...checks,

  runSetup: (program) => ({ command: ["node", program], files: {} }),
  testSetup: (path, text) => testSetupWith({ command: ["node"], files: {} }, path, text),
  generatedTests,
  assertionExample: "assert.deepEqual(name(argument), expected);",
  assertEqual: (actual, expected) => `assert.deepEqual(${actual}, ${expected});`,
};
