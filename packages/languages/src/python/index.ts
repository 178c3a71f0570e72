import type { Language, Setup } from "@reflexion/core";
import { dialect } from "./dialect.ts";
import { ecosystem } from "./ecosystem.ts";
import harness from "./harness.py?raw";
import { output } from "./output.ts";
import { source } from "./source.ts";
import { checks } from "./test-files.ts";

const HARNESS = ".reflexion/assertions.py";

export const python: Language = {
  name: "python",
  extensions: [".py"],
  ...output,
  ...ecosystem,

  dialect,
  ...source,
  ...checks,

  runSetup: (program) => ({ command: ["python3", program], files: {} }),
  testSetup,
  generatedTests: (program, assertions) => ({
    path: `test_${program}`,
    text: `from ${program.replace(/\.py$/, "")} import *\n\n${assertions}\n`,
  }),
  exportsEveryName: true,
  assertionExample: "assert name(argument) == expected",
  assertEqual: (actual, expected) => `assert ${actual} == ${expected}`,
};

/** pytest is asked for only when the file needs it, so that plain Python is enough for the rest. */
function testSetup(path: string, text: string): Setup {
  const needsPytest = /^(?:import pytest|from pytest )|^(?:async )?def test|^class Test\w*:/m.test(text);
  if (needsPytest) return { command: ["python3", "-m", "pytest", "-q", path], files: {} };
  if (/^class \w+\(.*TestCase\)/m.test(text)) return { command: ["python3", "-m", "unittest", path], files: {} };
  return { command: ["python3", HARNESS, path], files: { [HARNESS]: harness } };
}
