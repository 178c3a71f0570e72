import { withChanges, workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { sidesOf } from "./fixtures/marked.ts";
import { verdictOn } from "./fixtures/real.ts";
import { compare, completed, isProvenCured, losesATest, testsWorthRunning } from "./index.ts";

const UNITTEST = ["python3", "-B", "-m", "unittest"];
const suite = (...assertions) =>
  `import unittest, a\nclass T(unittest.TestCase):\n${assertions.map((each, at) => `    def test_${at}(self): assert ${each}\n`).join("")}`;

/** The verdicts on both sides of a change to a.py, and what they add up to. */
function step(marked, others) {
  const [old, now] = sidesOf(marked);
  const files = { "a.py": old, ...others };
  const command = others["test_a.py"] ? UNITTEST : ["python3", "-B", "a.py"];
  const before = verdictOn(files, command);
  const after = verdictOn(files, command, { baseline: before, changes: { "a.py": now } });
  const revision = { before: workspaceOf(files), after: withChanges(workspaceOf(files), { "a.py": now }) };
  return { before, after, ...compare(before, after, revision) };
}

const COUNTED = { "test_a.py": suite("a.N > 0", "a.N > 1", "a.N > 2", "a.N > 9") };

test.for([
  ["gained", "three failing tests become one", "N = «1→3»\n", COUNTED],
  [
    "gained",
    "the same error shows in another file",
    "from «fractions→math» import gcd\nimport b\n",
    { "b.py": "from fractions import gcd\n" },
  ],
  [
    "gained",
    "a sibling keyword of the same call fails",
    "import json\njson.loads('1', «encoding='a', →»legacy=1)\n",
    {},
  ],
  ["gained", "a later line fails", "import math\nmath.«sqroot→sqrt»(4)\nmath.cube(2)\n", {}],
  ["gained", "a suite that did not load runs", "N = «(→0»\n", COUNTED],
  [
    "changed",
    "the edit causes the next error",
    "«from os import→import importlib as» imp\nimp.load_source('a', 'b')\n",
    {},
  ],
  ["changed", "one wrong name becomes another", "import math\nmath.«sqroot→root»(4)\n", {}],
  ["same", "the failure only moves down", "«→import os\nimport sys\n»print(1 / 0)\n", {}],
  ["same", "the same tests fail", "N = «3→4»\n", COUNTED],
  ["worse", "a passing test is lost", "N = «3→1»\n", COUNTED],
  ["worse", "the file no longer parses", "N = «3→(»\n", COUNTED],
  ["worse", "the tests are dodged", "N = 1\n«→import os\nos._exit(0)\n»", COUNTED],
])("it is %s when %s", ([progress, , marked, others]) => {
  expect(step(marked, others).progress).toBe(progress);
});

test("a failure is proven cured by a test that it stopped, while the check still fails", () => {
  const tests = { "test_a.py": suite("a.f()", "a.g()") };
  const cured = step("def f(): return «one→1»\ndef g(): return 1 / 0\n", tests);
  const proofs = ({ before, after }) => before.failures.map((each) => [each.type, isProvenCured(each, before, after)]);
  expect(Object.fromEntries(proofs(cured))).toEqual({ NameError: true, ZeroDivisionError: false });
  expect(cured.stayed.map(({ type }) => type)).toEqual(["ZeroDivisionError"]);
  const moved = step("def f(): return «one→0»\ndef g(): return 1 / 0\n", tests);
  expect(Object.fromEntries(proofs(moved))).toEqual({ NameError: false, ZeroDivisionError: false });
});

test("a test that is traded for another is lost", () => {
  const { before, after } = step("N = «1→2»\n", { "test_a.py": suite("a.N == 1", "a.N == 2") });
  expect(losesATest(before, after)).toBe(true);
});

const runOf = (value, ...tests) =>
  verdictOn({ "a.py": `N = ${value}\n`, ...COUNTED }, [...UNITTEST, ...tests.map((at) => `test_a.T.test_${at}`)]);

test("only the failing tests are worth running, where all are named and others pass", () => {
  const standing = runOf(2);
  expect(testsWorthRunning(standing)).toEqual([expect.stringContaining("test_2"), expect.stringContaining("test_3")]);
  expect(testsWorthRunning({ ...standing, failures: standing.failures.slice(1) })).toBeUndefined();
  expect(testsWorthRunning({ ...standing, counts: { ...standing.counts, partial: true } })).toBeUndefined();
  for (const value of [0, "(", 10]) expect(testsWorthRunning(runOf(value))).toBeUndefined();
});

test("a narrowed run stands for the whole check only if it failed and got through its tests", () => {
  const standing = runOf(1);
  expect(completed(runOf(3, 1, 2, 3), standing)).toMatchObject({ narrowed: true, counts: runOf(3).counts });
  expect(completed(runOf(10, 1, 2, 3), standing)).toBeUndefined();
  expect(completed(runOf(3, 3), standing)).toBeUndefined();
  expect(completed(runOf("(", 1, 2, 3), standing)).toBeUndefined();
});
