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

describe("the failing test", () => {
  const suite = `describe("cart", () => {\n  it("is empty", () => {\n    a();\n  });\n  it("adds up", () => {\n    b();\n  });\n});\n`;
  const isIn = (path) => (place) => place.startsWith(path);

  test.for([
    ["a stack", failureAt("tests/cart.test.js", 6, { test: "cart > adds up", message: "" })],
    ["no stack", { frames: [], test: "cart > adds up", message: "Timeout" }],
  ])("with %s is shown without the rest of its suite", ([, failure]) => {
    const places = placesIn({ ...others, "tests/cart.test.js": suite }, { failures: [failure] });
    expect(places.filter(isIn("tests/"))).toEqual(["tests/cart.test.js:5"]);
  });

  test("is found by its name where the stack has only a helper, with the part of its data that failed", () => {
    const files = {
      "cart_test.go": 'package cart\n\nfunc TestCart(t *testing.T) {\n\tCheck(t, "data/cases.txt")\n}\n',
      "check.go": "package cart\n\nfunc Check(t T, path string) {\n\tt.Error(path)\n}\n",
      "data/cases.txt": Array.from({ length: 200 }, (_, n) => `a cart of ${n + 1} things\n`).join(""),
    };
    const failure = failureAt("check.go", 4, { test: "TestCart/big", message: "given:\na cart of 108 things" });
    const places = placesIn(files, { failures: [failure] });
    expect(places[0]).toBe("cart_test.go:3");
    expect(places).toContain("data/cases.txt:100");
  });

  test("brings a short file that it names", () => {
    const source = "from shop import total\n\ndef test_total():\n    assert total('cart.csv') == 1\n";
    expect(placesIn({ ...SHOP, "tests/test_cart.py": source, "data/cart.csv": "1\n" })).toContain("data/cart.csv:1");
  });
});

describe("what did not run", () => {
  const branch = "            cost += 1\n".repeat(6);
  const cart = `class Cart:\n    def total(self, cost):\n        if cost:\n${branch}        return cost\n\n    def clear(self):\n        pass\n`;
  const files = {
    ...SHOP,
    "tests/test_cart.py": "from shop.cart import Cart\n\ndef test_total():\n    assert Cart().total(0) == [].clear()\n",
    "src/shop/cart.py": cart,
  };
  const tests = [{ test: "test_total", failed: true, lines: { "src/shop/cart.py": [3, 10] }, errors: [] }];
  const trace = { workspace: workspaceOf(files), failures: [ASSERTION], tests };
  const passagesIn = (now) =>
    findFocus(workspaceOf(now), { failures: [ASSERTION], named: [], isProtected, trace }, languages).find(
      ({ path }) => path === "src/shop/cart.py",
    ).passages;

  test("is marked within a function, and neither its class nor a method of a like name is brought in whole", () => {
    expect(passagesIn(files)).toMatchObject([{ first: 2, last: 10, idle: [4, 5, 6, 7, 8, 9] }]);
  });

  test("is not known of a function that has been edited since", () => {
    expect(passagesIn({ ...files, "src/shop/cart.py": cart.replace("if cost", "if not cost") })[0].idle).toEqual([]);
  });
});

test("a line that only exports a function is not worth showing", () => {
  const files = {
    "tests/cart.test.js": 'const { size } = require("../cart.js");\ntest("size", () => {\n  size();\n});\n',
    "cart.js": "function size() {\n  return 0;\n}\n\nexports.size = size;\n",
  };
  const failure = failureAt("tests/cart.test.js", 3, { test: "size", message: "" });
  expect(placesIn(files, { failures: [failure] })).toEqual(["tests/cart.test.js:2", "cart.js:1"]);
});
