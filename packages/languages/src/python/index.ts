import type { Language, TestSetup } from "@reflexion/core";
import { readAssertionCounts } from "../plain-assertions.ts";
import { classifyBy } from "../rules.ts";
import { readPytestCounts, readUnittestCounts } from "./counts.ts";
import harness from "./harness.py?raw";
import { importsOf } from "./imports.ts";
import { readPytestErrors } from "./pytest.ts";
import { RULES } from "./rules.ts";
import { altersRunner, isTest } from "./test-files.ts";
import { readTracebacks } from "./traceback.ts";

const HARNESS = ".reflexion/assertions.py";

export const python: Language = {
  name: "python",
  extensions: [".py"],

  readErrors(output) {
    const reported = readPytestErrors(output);
    return reported.length > 0 ? reported : readTracebacks(output);
  },
  readCounts: (output) => readPytestCounts(output) ?? readUnittestCounts(output) ?? readAssertionCounts(output),
  classify: (error) => classifyBy(RULES, error),

  importsOf,
  defines: (line, name) =>
    /^\s*(?:async )?(?:def|class) (\w+)|^(\w+) *[:=]/.exec(line)?.slice(1).includes(name) ?? false,
  isTest,
  altersRunner,

  runCommand: (program) => ["python3", program],
  testSetup,
  generatedTests: (program, assertions) => ({
    path: `test_${program}`,
    text: `from ${program.replace(/\.py$/, "")} import *\n\n${assertions}\n`,
  }),
  assertionExample: "assert name(argument) == expected",
};

/** pytest is asked for only when the file needs it, so that plain Python is enough for the rest. */
function testSetup(path: string, text: string): TestSetup {
  const needsPytest = /^(?:import pytest|from pytest )|^(?:async )?def test|^class Test\w*:/m.test(text);
  if (needsPytest) return { command: ["python3", "-m", "pytest", "-q", path], files: {} };
  if (/^class \w+\(.*TestCase\)/m.test(text)) return { command: ["python3", "-m", "unittest", path], files: {} };
  return { command: ["python3", HARNESS, path], files: { [HARNESS]: harness } };
}
