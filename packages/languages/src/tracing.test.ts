import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { folder, read, write } from "../../../test/support/folders.ts";
import { needs } from "../../../test/support/tools.ts";
import { readCoverage } from "./coverage.ts";
import { keepingVariables } from "./probe-variables.ts";
import { tracingOf } from "./tracing.ts";

const SLOW = { timeout: 240_000 };
const PYTEST = ["python3", "-m", "pytest", "-q"];
const VITEST = fileURLToPath(new URL("../../../node_modules/vitest/vitest.mjs", import.meta.url));

/** In each language, the failing test runs line 4, which throws, and the passing test runs line 10. */
const PYTHON = `RATES = {}
def tax(name):
    try:
        return RATES[name]
    except KeyError:
        return 0


def net(price):
    return price
`;
const JAVASCRIPT = `const RATES = {};
export function tax(name) {
  try {
    return RATES[name].rate;
  } catch {
    return 0;
  }
}
export function net(price) {
  return price;
}
`;
const UNITTEST = `import unittest
import shop

class Shop(unittest.TestCase):
    def test_net(self):
        assert shop.net(1) == 1

    def test_tax(self):
        assert shop.tax("vat") == 20
`;
const nodeTests = (path) => `import assert from "node:assert";
import { net, tax } from "./${path}";
test("net", () => assert.equal(net(1), 1));
test("tax", () => assert.equal(tax("vat"), 20));
`;

/** `narrowed` is added to the command of a run that asks for only the failing tests. */
async function traced(files, command, failure, narrowed = []) {
  const tracing = await tracingOf([{ category: "logic", type: "AssertionError", ...failure }], {
    workspace: workspaceOf(files),
    isSlow: false,
  });
  const reports = tracing.runs.map((run) => {
    const root = folder(files);
    write(root, run.files);
    const [program, ...args] = keepingVariables([...command, ...(run.only ? narrowed : [])], run.env(root));
    const { NODE_OPTIONS, ...ambient } = process.env;
    spawnSync(program, args, { cwd: root, env: { ...ambient, ...run.env(root) } });
    const place = join(root, tracing.reportsIn);
    const texts = readdirSync(place).map((name) => read(place, name));
    return texts.join("\n");
  });
  return tracing.read(reports);
}

function expectToldApart(tests, path, type) {
  const failing = tests.filter(({ failed }) => failed);
  const linesOf = (some) => some.flatMap(({ lines }) => lines[path] ?? []);
  expect(linesOf(failing)).toContain(4);
  expect(linesOf(failing)).not.toContain(10);
  expect(linesOf(tests.filter(({ failed }) => !failed))).toContain(10);
  const errors = failing.flatMap((each) => each.errors.map((error) => [error.type, error.places[0]]));
  expect(errors).toContainEqual([type, { file: path, line: 4 }]);
}

test.for([
  ["pytest", PYTEST],
  ["unittest", ["python3", "-m", "unittest"]],
  ["a command that sets PYTHONPATH", ["env", "PYTHONPATH=.", "python3", "-m", "unittest"]],
  ["a script that sets PYTHONPATH", ["sh", "-c", "PYTHONPATH=. python3 -m unittest"]],
])("Python: %s", SLOW, async ([, command], context) => {
  if (command === PYTEST) needs(context, ...PYTEST, "--version");
  const files = { "shop.py": PYTHON, "test_shop.py": UNITTEST };
  expectToldApart(await traced(files, command, { language: "python", test: "test_tax" }), "shop.py", "KeyError");
});

test("Python: a script is one failing test", SLOW, async () => {
  const files = { "shop.py": PYTHON, "main.py": "import shop\nassert shop.tax('vat')\n" };
  const [script, ...others] = await traced(files, ["python3", "main.py"], { language: "python", test: null });
  expect(script).toMatchObject({ failed: true, lines: { "shop.py": expect.arrayContaining([4, 6]) } });
  expect(others).toEqual([]);
});

test("JavaScript: node:test", SLOW, async () => {
  const files = { "shop.mjs": JAVASCRIPT, "shop.test.mjs": `import test from "node:test";\n${nodeTests("shop.mjs")}` };
  const tests = await traced(files, [process.execPath, "--test"], { language: "javascript", test: "tax" });
  expectToldApart(tests, "shop.mjs", "TypeError");
});

test("TypeScript: Vitest, by the lines of the source", SLOW, async () => {
  const files = { "shop.ts": JAVASCRIPT.replace("(name)", "(name: string)"), "shop.test.ts": nodeTests("shop.ts") };
  const command = [process.execPath, VITEST, "run", "--globals"];
  expectToldApart(await traced(files, command, { language: "javascript", test: "tax" }), "shop.ts", "TypeError");
});

/** Each does only what the tracer knows its runner by. The real ones would add hundreds of packages to every install. */
const STAND_INS = {
  Jest: `for (const [name, run] of tests) {
    const context = vm.createContext();
    const state = {};
    context[Symbol.for("$$jest-matchers-object")] = { state };
    await wait();
    state.currentTestName = name;
    await wait();
    vm.createContext();
    await wait();
    run();
  }`,
  Mocha: `const runner = Object.assign(new EventEmitter(), { runTests() {} });
  for (const [name, run] of tests) {
    runner.emit("test", { fullTitle: () => name });
    run();
    runner.emit("test end", { fullTitle: () => name });
  }`,
};

test.for(Object.entries(STAND_INS))("JavaScript: a stand-in for %s", SLOW, async ([, loop]) => {
  const runner = `import { EventEmitter } from "node:events";
import { setImmediate as wait } from "node:timers/promises";
import vm from "node:vm";
import { net, tax } from "./shop.mjs";
const tests = [["shop tax", () => tax("vat")], ["shop net", () => net(1)]];
${loop}`;
  const files = { "shop.mjs": JAVASCRIPT, "runner.mjs": runner };
  const tests = await traced(files, [process.execPath, "runner.mjs"], { language: "javascript", test: "shop › tax" });
  expectToldApart(tests, "shop.mjs", "TypeError");
});

test("Go: what the rest of the suite also runs counts as passing", SLOW, async (context) => {
  needs(context, "go", "version");
  const files = {
    "go.mod": "module example.com/shop\n\ngo 1.20\n",
    "shop.go": "package shop\n\nfunc Tax() int {\n\treturn Net(0)\n}\n\nfunc Net(price int) int {\n\treturn price\n}\n",
    "shop_test.go": `package shop
import "testing"
func TestNet(t *testing.T) { Net(1) }
func TestTax(t *testing.T) { t.Error(Tax()) }
`,
  };
  const tests = await traced(files, ["go", "test"], { language: "go", test: "TestTax" }, ["-run", "TestTax"]);
  expect(tests.map(({ failed, lines }) => [failed, [4, 8].filter((line) => lines["shop.go"].includes(line))])).toEqual([
    [true, [4, 8]],
    [false, [8]],
  ]);
});

test.for([
  { language: "python", category: "syntax", test: null },
  { language: "python", category: "import", test: null },
  { language: "rust", category: "logic", test: "it_works" },
])("there is nothing to watch in a $category failure of $language", async (failure) => {
  expect(await tracingOf([failure], { workspace: workspaceOf({}), isSlow: false })).toBeUndefined();
});

test("a report that is cut short, or that is something else, is passed over", () => {
  const whole = { test: "a", failed: true, lines: { "a.py": [1] }, errors: [] };
  const line = JSON.stringify(whole);
  expect(readCoverage([`${line}\n{"test": 3}\nnull\n${line.slice(0, 20)}`])).toEqual([whole]);
});
