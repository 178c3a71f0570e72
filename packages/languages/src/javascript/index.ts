import type { Language, TestSetup } from "@reflexion/core";
import { readAssertionCounts } from "../plain-assertions.ts";
import { classifyBy } from "../rules.ts";
import { importsOf } from "./imports.ts";
import { readNodeTestCounts, readTapErrors } from "./node-test.ts";
import { RULES } from "./rules.ts";
import { readStackTraces } from "./stack.ts";
import { altersRunner, isTest } from "./test-files.ts";

const HARNESS = ".reflexion/assertions.mjs";

/** The summary is printed only once the file has loaded and the event loop has drained without a fault. */
const HARNESS_SOURCE = `import { pathToFileURL } from "node:url";
await import(pathToFileURL(process.argv[2]));
process.once("beforeExit", () => console.log("\\nassertions: 1 passed, 0 failed"));
`;

const DEFINITION = /\b(?:function\*?|class|const|let|var) ([\w$]+)|^\s*(?:async )?([\w$]+)\([^()]*\) \{/;

export const javascript: Language = {
  name: "javascript",
  extensions: [".mjs", ".js", ".cjs", ".jsx"],

  readErrors(output) {
    const reported = readTapErrors(output);
    return reported.length > 0 ? reported : readStackTraces(output);
  },
  readCounts: (output) => readNodeTestCounts(output) ?? readAssertionCounts(output),
  classify: (error) => classifyBy(RULES, error),

  importsOf,
  defines: (line, name) => DEFINITION.exec(line)?.slice(1).includes(name) ?? false,
  isTest,
  altersRunner,

  runCommand: (program) => ["node", program],
  testSetup,
  generatedTests: (program, assertions) => ({
    path: program.replace(/\.\w+$/, ".test.mjs"),
    text: [
      'import assert from "node:assert/strict";',
      `import * as solution from ${JSON.stringify(`./${program}`)};`,
      "Object.assign(globalThis, solution);",
      `\n${assertions}\n`,
    ].join("\n"),
  }),
  assertionExample: "assert.deepEqual(name(argument), expected);",
};

function testSetup(path: string, text: string): TestSetup {
  if (/["']node:test["']/.test(text)) return { command: ["node", "--test", "--test-reporter=tap", path], files: {} };
  return { command: ["node", HARNESS, path], files: { [HARNESS]: HARNESS_SOURCE } };
}
