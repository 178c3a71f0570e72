import { expect, test } from "vitest";
import { verdictOn } from "./fixtures/real.ts";

test("the cause that stops the most tests comes first, and its repeats come last, abridged", () => {
  const many = Array.from({ length: 250 }, (_, index) => `    def test_b${index}(self): time.clock()\n`).join("");
  const suite = `import time, unittest\nclass T(unittest.TestCase):\n    def test_a(self): time.gone()\n${many}`;
  const { failures } = verdictOn({ "test_a.py": suite }, ["python3", "-m", "unittest"]);
  expect(failures).toHaveLength(200);
  expect(failures.slice(0, 3).map(({ test }) => test)).toEqual(["test_b0", "test_a", "test_b1"]);
  expect(failures[2]).toMatchObject({ file: "test_a.py", line: 5, fingerprint: failures[0].fingerprint });
  expect(failures[2].output.length).toBeLessThanOrEqual(300);
});

test("a test file that failed to load is its failure's outermost own frame", () => {
  const files = { "shop.mjs": "gone();\n", "shop.test.mjs": 'import "./shop.mjs";\n' };
  const [failure] = verdictOn(files, ["node", "--test"]).failures;
  expect(failure).toMatchObject({ file: "shop.mjs", line: 1, test: null });
  expect(failure.frames.find(({ own }) => own).file).toBe("shop.test.mjs");
});
