import type { Language, PrintedError } from "@reflexion/core";
import { classifyBy } from "../rules.ts";
import { isPlumbing } from "./frames.ts";
import { importsOf } from "./imports.ts";
import { readNodeTestCounts, readTapErrors } from "./node-test.ts";
import { missingPackage } from "./packages.ts";
import { RULES } from "./rules.ts";
import { readJestErrors, readRunnerCounts, readVitestErrors } from "./runners.ts";
import { generatedTests, testSetupWith } from "./setup.ts";
import { defines, handlersAround, STATEMENTS, suppressionOf } from "./source.ts";
import { readLoneError, readStackTraces } from "./stack.ts";
import { altersRunner, isTest } from "./test-files.ts";

export const javascript: Language = {
  name: "javascript",
  extensions: [".mjs", ".js", ".cjs", ".jsx"],

  readErrors,
  readLoneError,
  // The harness for plain assertions prints the same line as Python's, which reads it for both.
  readCounts: (lines) => [...readNodeTestCounts(lines), ...readRunnerCounts(lines)],
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,

  importsOf,
  defines,
  isTest,
  inlineTests: () => [],
  altersRunner,
  handlersAround,
  statements: STATEMENTS,
  suppressionOf,

  runSetup: (program) => ({ command: ["node", program], files: {} }),
  testSetup: (path, text) => testSetupWith({ command: ["node"], files: {} }, path, text),
  generatedTests,
  assertionExample: "assert.deepEqual(name(argument), expected);",
  assertEqual: (actual, expected) => `assert.deepEqual(${actual}, ${expected});`,
  missingPackage,
};

function readErrors(lines: readonly string[]): PrintedError[] {
  const reported = [...readTapErrors(lines), ...readVitestErrors(lines), ...readJestErrors(lines)];
  if (reported.length > 0) return reported;
  // The spec reporter prints every failed test again after this line.
  const recap = lines.indexOf("✖ failing tests:");
  const traces = readStackTraces(
    recap > 0 && lines.some((line) => line.startsWith("ℹ tests")) ? lines.slice(0, recap) : lines,
  );
  // A program dies of its last error: those before it were only logged.
  return traces.some(({ test }) => test) ? traces : traces.reverse();
}
