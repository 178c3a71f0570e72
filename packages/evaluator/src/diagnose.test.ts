import { headline, matchingFingerprints } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { describe, expect, test } from "vitest";
import { CAPTURED_NAMES, captured, diagnose, verdictOn } from "./fixtures/real.ts";
import { countTests } from "./index.ts";

const brief = ({ category, type, file, line }) => `${category} ${type} ${file?.replace("/home/dev/shop/", "")}:${line}`;
const fingerprints = (text) => diagnose(text).map(({ fingerprint }) => fingerprint);

const PYTHON = ["logic AssertionError test_shop.py:14", "format ValueError shop.py:11", "type TypeError shop.py:6"];
const TSC = ["type TS2322 cart.ts:2", "type TS18048 cart.ts:3", "type TS2322 cart.ts:5"];
const GO = [
  "import compile tax/tax.go:3",
  "name compile tax/tax.go:6",
  "name compile tax/tax.go:7",
  "lookup panic cart/cart.go:6",
  "logic TestFailure cart_test.go:12",
];

test.for([
  ["python/pytest", PYTHON],
  ["python/pytest-short", PYTHON],
  ["python/unittest", [PYTHON[1], PYTHON[2], PYTHON[0]]],
  ["python/syntax", ["syntax SyntaxError broken.py:2"]],
  ["python/pytest-syntax", ["syntax SyntaxError broken.py:2"]],
  ["python/group", ["lookup KeyError group.py:5"]],
  ["javascript/node-tap", ["type TypeError shop.js:1", "logic AssertionError shop.test.js:6"]],
  [
    "javascript/node-spec",
    ["import Error missing.mjs:1", "type TypeError shop.js:1", "logic AssertionError shop.test.js:6"],
  ],
  [
    "javascript/vitest",
    ["import Error broken.spec.js:1", "type TypeError shop.js:1", "logic AssertionError shop.spec.js:4"],
  ],
  [
    "javascript/jest",
    ["type TypeError shop.js:1", "logic AssertionError shop.spec.js:4", "import Error broken.spec.js:1"],
  ],
  ["javascript/cause", ["format SyntaxError shop.js:5"]],
  ["typescript/tsc", TSC],
  ["typescript/tsc-pretty", TSC],
  ["go/test", GO],
  ["go/test-verbose", GO],
  ["rust/test", ["logic panic src/lib.rs:15", "format panic src/lib.rs:6"]],
  [
    "rust/compile",
    ["type E0308 src/lib.rs:2", "import E0599 src/lib.rs:11", "import E0433 src/lib.rs:15", "type E0382 src/lib.rs:7"],
  ],
  ["python/pytest-line", ["name AttributeError shop.py:12", "logic AssertionError test_shop.py:15"]],
  ["python/rich", ["name AttributeError shop.py:12"]],
  ["python/ipython", ["name AttributeError shop.py:12"]],
  ["python/ruff", ["import I001 lint.py:1", "import F401 lint.py:1", "name F821 lint.py:2"]],
  ["python/pip", ["name AttributeError undefined:null"]],
  ["python/flask", ["import ImportError undefined:null"]],
  ["javascript/mocha", ["type TypeError shop.js:1", "logic AssertionError test/shop.js:6"]],
  [
    "javascript/ava",
    ["import Error ava/broken.js:1", "type TypeError shop.js:1", "logic AssertionError ava/shop.js:5"],
  ],
  [
    "javascript/bun",
    ["type TypeError shop.js:1", "logic AssertionError bun/shop.test.js:6", "import Error bun/broken.test.js:1"],
  ],
  [
    "javascript/node-recap",
    [
      "import Error node/broken.test.js:1",
      "type TypeError shop.js:1",
      "logic AssertionError node/shop.test.js:7",
      "timeout Error node/shop.test.js:8",
    ],
  ],
  ["javascript/eslint", ["name ESLint src/index.js:3", "name ESLint src/index.js:3"]],
  ["javascript/webpack", ["import BuildError src/index.js:1"]],
  ["javascript/vite", ["import BuildError src/index.js:2"]],
  ["go/json", ["lookup panic shop.go:3", "logic TestFailure shop_test.go:7"]],
  ["go/mod", ["syntax module go.mod:4"]],
])("%s gives each failure's category and place", ([name, expected]) => {
  expect(diagnose(captured(name)).map(brief)).toEqual(expected);
});

test.for([
  ["python/pytest", { passed: 1, failed: 3, skipped: 1, unloaded: 0 }],
  ["python/unittest", { passed: 1, failed: 3, skipped: 1, unloaded: 0 }],
  ["python/pytest-syntax", { passed: 0, failed: 0, unloaded: 1 }],
  ["javascript/node-tap", { passed: 1, failed: 2, skipped: 1, unloaded: 0 }],
  ["javascript/node-spec", { passed: 1, failed: 2, skipped: 1, unloaded: 1 }],
  ["javascript/vitest", { passed: 1, failed: 2, skipped: 1, unloaded: 1 }],
  ["javascript/jest", { passed: 1, failed: 2, skipped: 1, unloaded: 1 }],
  ["typescript/tsc-pretty", { errors: 3 }],
  ["go/test", { failed: 3, partial: true }],
  ["go/test-verbose", { passed: 2, failed: 3, skipped: 1 }],
  ["rust/test", { passed: 1, failed: 2, skipped: 1 }],
  ["python/pytest-quiet", { passed: 1, failed: 2, skipped: 1, unloaded: 0 }],
  ["javascript/mocha", { passed: 1, failed: 2, skipped: 1, unloaded: 0 }],
  ["javascript/ava", { passed: 1, failed: 2, skipped: 1, unloaded: 1 }],
  ["javascript/bun", { passed: 1, failed: 2, skipped: 1, unloaded: 1 }],
  ["go/json", { passed: 1, failed: 2 }],
])("%s gives the runner's own counts", ([name, expected]) => {
  expect(countTests(captured(name), languages)).toMatchObject(expected);
});

test.for(CAPTURED_NAMES)("a failure of %s has the same fingerprint when its stored text is read again", (name) => {
  const failures = diagnose(captured(name));
  expect(failures).not.toEqual([]);
  for (const { output, fingerprint } of failures) expect(fingerprints(output)[0]).toBe(fingerprint);
});

test("pytest's own complaint about a test is read whole, and not from its clipped summary", () => {
  const [failure] = diagnose(captured("python/pytest-bare"));
  expect(failure.type).toBe("Failed");
  expect(failure.message).toContain("must be equal to the number of values (1)");
});

const eachLine = (prefix) => (text) =>
  text
    .split("\n")
    .map((line, index) => prefix(index) + line)
    .join("\n");

describe.for([
  "python/pytest",
  "python/unittest",
  "javascript/node-tap",
  "javascript/vitest",
  "go/test",
  "rust/compile",
])("%s", (name) => {
  test.for([
    ["colours", eachLine(() => "\x1b[31m")],
    ["Windows line endings", (text) => text.replaceAll("\n", "\r\n")],
    ["a redrawn progress bar", (text) => text.replace(/^(?=.*\S)/gm, "10%\r90%\r")],
    ["CI timestamps", eachLine((index) => `unit\tRun tests\t2026-01-02T03:04:05.${index}Z `)],
    ["Docker build steps", eachLine((index) => `#7 ${index}.25 `)],
    ["Turborepo prefixes", eachLine(() => "@shop/api:test: ")],
    ["nested quoting", eachLine(() => "> > ")],
    ["another service's lines between", eachLine(() => "db-1   | ready\napi-1  | ")],
    ["a long log on both sides", (text) => `${"step\n".repeat(50_000)}${text}\n${"step\n".repeat(50_000)}`],
  ])("reads the same with %s", ([, save]) => {
    expect(fingerprints(save(captured(name)))).toEqual(fingerprints(captured(name)));
  });
});

test("a prefix of no known kind is learned from the traceback", () => {
  const text = captured("python/unittest");
  expect(fingerprints(eachLine((index) => `Jan 02 03:04:${index} host shop[81]: `)(text))).toEqual(fingerprints(text));
});

test.for([
  ["TypeError: unhashable type: 'list'", "python"],
  ["E   AttributeError: module 'time' has no attribute 'clock'", "python"],
  ["TypeError: Assignment to constant variable.", "javascript"],
  ["ReferenceError: total is not defined", "javascript"],
  ["error TS7006: Parameter 'item' implicitly has an 'any' type.", "typescript"],
  ["panic: assignment to entry in nil map", "go"],
  ["error[E0382]: borrow of moved value: `names`", "rust"],
])("the last line alone is enough: %s", ([line, language]) => {
  expect(diagnose(line)).toMatchObject([{ language, file: null, portable: true }]);
});

test("text with no frames matches the error from either place, which do not match each other", () => {
  const line = "AttributeError: module 'time' has no attribute 'clock'";
  const [own, library] = ["C:\\work\\app.py", "C:\\Python312\\Lib\\site-packages\\old\\timer.py"].map(
    (file) => fingerprints(`Traceback (most recent call last):\n  File "${file}", line 3, in now\n${line}`)[0],
  );
  expect(matchingFingerprints(fingerprints(line)[0])).toEqual(expect.arrayContaining([own, library]));
  expect(matchingFingerprints(own)).not.toContain(library);
});

test("carets give the column in the real file", () => {
  const { failures } = verdictOn({ "a.py": "def half(n):\n    return 1 + n / 0\nhalf(1)\n" }, ["python3", "a.py"]);
  const frame = failures[0].frames.at(-1);
  // Python underlines from 3.11 on.
  expect(frame).toMatchObject(frame.marked ? { file: "a.py", line: 2, column: 16 } : { file: "a.py", line: 2 });
});

test("an error inside a handler is its own, and the last of several tracebacks comes first", () => {
  const program =
    "import traceback\ntry:\n    1 / 0\nexcept Exception:\n    traceback.print_exc()\n    print(reason)\n";
  const { failures } = verdictOn({ "a.py": program }, ["python3", "a.py"]);
  expect(headline(failures[0])).toBe("NameError: name 'reason' is not defined (a.py:6)");
});

test("an import that Node gives no line for is found in the project", () => {
  const files = { "a.mjs": '// Settings\nimport settings from "./settings.json";\n', "settings.json": "{}" };
  expect(verdictOn(files, ["node", "a.mjs"]).failures[0]).toMatchObject({ category: "import", file: "a.mjs", line: 2 });
});

test.for([
  ["KeyError: 'out of memory'", "lookup"],
  ["AssertionError: assert shape == timeout", "logic"],
  ["ValueError: could not convert string to float: 'nan shape leakage'", "format"],
  ["RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x3 and 4x2)", "shape"],
  ["ValueError: cannot reshape array of size 6 into shape (4,)", "shape"],
  ["RuntimeError: Function 'LogBackward0' returned nan values in its 0th output.", "arithmetic"],
  ["torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB", "memory"],
  ["numpy._core._exceptions._ArrayMemoryError: Unable to allocate 7.28 TiB for an array with shape (9,)", "memory"],
  ["AssertionError: data leakage between the splits", "data_leakage"],
  ["FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory", "memory"],
])("%s is of category %s", ([line, category]) => {
  expect(diagnose(line)[0].category).toBe(category);
});

describe("a message is kept whole", () => {
  test("go test: across its blank lines", () => {
    const log =
      "--- FAIL: TestTax (0.00s)\n    tax_test.go:9: want:\n        20\n        \n        got:\n        19\n\nFAIL";
    expect(diagnose(log).map(({ message }) => message)).toEqual(["want:\n20\n\ngot:\n19"]);
  });

  test("Mocha: down to its stack, where its later lines are at the margin", () => {
    const report = "     Error: no rate\nfor vat\n      at tax (/shop/tax.js:3:9)\n\nnpm notice";
    const [failure] = diagnose(`  0 passing (2ms)\n  1 failing\n\n  1) shop\n       taxes:\n${report}`);
    expect(failure).toMatchObject({ message: "no rate\nfor vat", line: 3 });
  });

  const assertion =
    'Traceback (most recent call last):\n  File "/shop/a.py", line 1, in <module>\nAssertionError: a != b\n';

  test("Python: to the end of a long diff", () => {
    expect(diagnose(`${assertion}${"- old\n".repeat(30)}+ new\nbye`)[0].message).toMatch(/- old\n\+ new$/);
  });

  test("with the escapes that were compared, and without the runner's own colours", () => {
    const [{ message }] = diagnose(`${assertion}- \x1b[31mvat\n+ \x1b[32mvat\n\x1b[31m- net\x1b[0m`);
    expect(message).toBe("a != b\n- ␛[31mvat\n+ ␛[32mvat\n- net");
  });
});
