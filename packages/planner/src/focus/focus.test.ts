import { workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { describe, expect, test } from "vitest";
import { findFocus } from "./focus.ts";
import { fitsWhole } from "./size.ts";
import { describeSwallowed, swallowedIn } from "./spectrum.ts";

const others = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`src/other${n}.py`, "VALUE = 1\n"]));
const isProtected = (path) => path.startsWith("tests/");

/** The function `step_N` starts at line 4N + 1. */
const STEPS = Array.from({ length: 50 }, (_, n) => `def step_${n}(value):\n    return value + ${n}\n\n\n`).join("");
const SHOP = {
  ...others,
  "tests/test_cart.py": "from shop import total\n\ndef test_total():\n    assert total([1]) == 1\n",
  "src/shop/__init__.py": "from .cart import total\n",
  "src/shop/cart.py": "import math\n\n\ndef total(prices):\n    return 0\n",
  "src/shop/steps.py": STEPS,
};
const ASSERTION = failureAt("tests/test_cart.py", 4, { test: "test_total", message: "assert 0 == 1" });

function failureAt(file, line, fields) {
  return { file, line, frames: [{ file, line, own: true }], output: "", fingerprint: "f", ...fields };
}

/** Each passage's place, by rank, with a star if it was asked for. */
function placesIn(files, leads) {
  const focus = findFocus(workspaceOf(files), { failures: [ASSERTION], named: [], isProtected, ...leads }, languages);
  const passages = focus.flatMap(({ path, passages }) => passages.map((passage) => ({ path, ...passage })));
  passages.sort((a, b) => a.rank - b.rank);
  return passages.map(({ path, first, isAskedFor }) => `${path}:${first}${isAskedFor ? "*" : ""}`);
}

function ran(test, steps, errors = []) {
  return { test, failed: test === "test_total", lines: { "src/shop/steps.py": steps.map((n) => 4 * n + 2) }, errors };
}

function traceOf(...tests) {
  return { workspace: workspaceOf(SHOP), failures: [ASSERTION], tests };
}

describe("with no trace", () => {
  test("a failed assertion leads through the test's imports to the definition that it calls", () => {
    expect(placesIn(SHOP)).toEqual(["tests/test_cart.py:3", "src/shop/cart.py:4"]);
  });

  test("a name in the error leads to a definition that nothing imports", () => {
    const files = { ...others, "main.py": "plugin.start\n", "plugins/mail.py": "\nclass Mailer:\n    pass\n" };
    const failure = failureAt("main.py", 1, { message: "'Mailer' object has no attribute 'start'", portable: true });
    expect(placesIn(files, { failures: [failure] })).toContain("plugins/mail.py:2");
  });
});

describe("with a trace", () => {
  const trace = traceOf(ran("test_total", [3, 20, 40]), ran("a", [3, 40]), ran("b", [3, 7]));
  const stepsIn = (places) => places.flatMap((place) => /steps\.py:(\d+)/.exec(place)?.[1] ?? []).map(Number);

  test("what only the failing test ran comes first, and what it did not run is left out", () => {
    expect(stepsIn(placesIn(SHOP, { trace }))).toEqual([81, 161, 13]);
  });

  test("it still points at the same functions after an edit has moved them", () => {
    const edited = { ...SHOP, "src/shop/steps.py": `import os\n\n\n${STEPS}` };
    expect(stepsIn(placesIn(edited, { trace }))).toEqual([84, 164, 16]);
  });

  test("a swallowed error is told of, unless passing tests meet it too", () => {
    const raised = (type, line) => ({ type, message: "'vat'", places: [{ file: "src/shop/steps.py", line }] });
    const [rare, routine] = [raised("KeyError", 82), raised("LookupError", 14)];
    const met = traceOf(ran("test_total", [3, 20], [routine, rare]), ran("a", [3], [routine]));
    const swallowed = swallowedIn(met, [ASSERTION], { workspace: met.workspace, isProtected });
    expect(swallowed).toEqual([rare]);
    expect(describeSwallowed(swallowed)).toContain("KeyError: 'vat' (src/shop/steps.py:82)");
  });
});

test.for([
  ["a function and its file", { text: "Compare with step_30 in src/shop/steps.py" }],
  ["a function alone", { text: "I suspect step_30.", isAdvice: true }],
  ["a line", { text: "See steps.py:122" }],
  ["a line in words", { text: "The fault is in steps.py, at line 122." }],
  ["an edit that missed", { text: "The nearest lines are:\n    return value + 30", about: ["src/shop/steps.py"] }],
])("%s is shown before all else", ([, prose]) => {
  expect(placesIn(SHOP, { said: [prose] })[0]).toBe("src/shop/steps.py:121*");
});

test("a project fits whole only if it has few files, and little text", () => {
  expect(fitsWhole(workspaceOf({ "a.py": STEPS, "README.md": STEPS.repeat(9) }), languages)).toBe(true);
  expect(fitsWhole(workspaceOf({ "a.py": STEPS.repeat(9) }), languages)).toBe(false);
  expect(fitsWhole(workspaceOf(others), languages)).toBe(false);
});
