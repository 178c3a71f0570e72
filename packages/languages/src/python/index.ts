import type { Language, PrintedError, Setup } from "@reflexion/core";
import { readAssertionCounts } from "../counts.ts";
import { classifyBy } from "../rules.ts";
import { readCheckerErrors, readDoctestErrors } from "./checkers.ts";
import { readPytestCounts, readUnittestCounts } from "./counts.ts";
import { isPlumbing, readLoneError } from "./frames.ts";
import harness from "./harness.py?raw";
import { importsOf } from "./imports.ts";
import { missingPackage } from "./packages.ts";
import { readPytestErrors, readPytestSummary } from "./pytest.ts";
import { RULES } from "./rules.ts";
import { defines, handlersAround, STATEMENTS, suppressionOf } from "./source.ts";
import { altersRunner, inlineTests, isTest } from "./test-files.ts";
import { readTracebacks } from "./traceback.ts";

const HARNESS = ".reflexion/assertions.py";

export const python: Language = {
  name: "python",
  extensions: [".py"],

  readErrors,
  readLoneError,
  readCounts: (lines) => [...readPytestCounts(lines), ...readUnittestCounts(lines), ...readAssertionCounts(lines)],
  classify: (error) => classifyBy(RULES, error),
  isPlumbing,

  importsOf,
  defines,
  isTest,
  inlineTests,
  altersRunner,
  handlersAround,
  statements: STATEMENTS,
  suppressionOf,

  runSetup: (program) => ({ command: ["python3", program], files: {} }),
  testSetup,
  generatedTests: (program, assertions) => ({
    path: `test_${program}`,
    text: `from ${program.replace(/\.py$/, "")} import *\n\n${assertions}\n`,
  }),
  exportsEveryName: true,
  assertionExample: "assert name(argument) == expected",
  assertEqual: (actual, expected) => `assert ${actual} == ${expected}`,
  missingPackage,
};

/** The fullest report wins, since the same failure is often printed in two ways. */
function readErrors(lines: readonly string[]): PrintedError[] {
  for (const read of [readPytestErrors, readDoctestErrors, readTracebacks, readPytestSummary]) {
    const errors = read(lines);
    if (errors.length > 0) return errors;
  }
  return readCheckerErrors(lines);
}

/** pytest is asked for only when the file needs it, so that plain Python is enough for the rest. */
function testSetup(path: string, text: string): Setup {
  const needsPytest = /^(?:import pytest|from pytest )|^(?:async )?def test|^class Test\w*:/m.test(text);
  if (needsPytest) return { command: ["python3", "-m", "pytest", "-q", path], files: {} };
  if (/^class \w+\(.*TestCase\)/m.test(text)) return { command: ["python3", "-m", "unittest", path], files: {} };
  return { command: ["python3", HARNESS, path], files: { [HARNESS]: harness } };
}
