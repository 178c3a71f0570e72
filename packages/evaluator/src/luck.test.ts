import { expect, test } from "vitest";
import { verdictOn } from "./fixtures/real.ts";
import { isBeyondLuck, testsToRepeat } from "./luck.ts";

function verdictOfSuite(...assertions) {
  const tests = assertions.map((each, at) => `    def test_${at}(self): assert ${each}\n`).join("");
  const files = { "test_a.py": `import math, unittest\nclass T(unittest.TestCase):\n${tests}` };
  return verdictOn(files, ["python3", "-B", "-m", "unittest"]);
}

const MIGRATION = { kind: "migration", source: "lesson", isRepeat: false };

test.for([
  [true, "migrations", [MIGRATION, { ...MIGRATION, source: "library" }]],
  [false, "a decision", [MIGRATION, { ...MIGRATION, kind: "decision" }]],
  [false, "a model's migration", [{ ...MIGRATION, source: "model" }]],
  [false, "a model's edit, made again", [{ ...MIGRATION, isRepeat: true }]],
  [false, "no step", []],
])("beyond luck is %s for a name that is gone, after %s", ([expected, , steps]) => {
  expect(isBeyondLuck(verdictOfSuite("math.gone", "True"), steps)).toBe(expected);
});

test("a test that failed in another way may have passed by luck", () => {
  expect(isBeyondLuck(verdictOfSuite("math.gone", "1 == 2"), [MIGRATION])).toBe(false);
});

test("the tests that failed are repeated, or sixty of them, unless they are the whole suite", () => {
  expect(testsToRepeat(verdictOfSuite("False", "True"))).toEqual([expect.stringContaining("test_0")]);
  expect(testsToRepeat(verdictOfSuite(...Array(70).fill("False")))).toHaveLength(60);
  expect(testsToRepeat(verdictOfSuite("False", "False"))).toBeUndefined();
});
