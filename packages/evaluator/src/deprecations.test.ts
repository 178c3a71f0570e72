import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { captured, diagnose, verdictOn } from "./fixtures/real.ts";
import { judge } from "./index.ts";

const failOn = ["deprecation"];
const variables = languages.flatMap(({ warningVariables = {} }) => Object.entries(warningVariables));
const warned = (...command) => ["env", ...variables.map(([name, value]) => `${name}=${value}`), ...command];
const brief = ({ category, file, line }) => `${category} ${file}:${line}`;

const PYTHON = {
  "site-packages/tiling.py":
    "import warnings\ndef surface():\n    warnings.warn('surface() is deprecated;\\nuse area()', DeprecationWarning, 2)\ndef floor():\n    surface()\n",
  "test_room.py":
    "import sys, unittest\nsys.path.append('site-packages')\nimport tiling\nclass T(unittest.TestCase):\n" +
    "    def test_a(self): tiling.floor()\n    def test_b(self): tiling.surface()\n    def test_c(self): tiling.surface()\n",
};

test("each of the project's own places is a failure, with the whole message", () => {
  const { failures } = verdictOn(PYTHON, warned("python3", "-m", "unittest"), { failOn });
  expect(failures.map(brief)).toEqual(["deprecation test_room.py:6", "deprecation test_room.py:7"]);
  expect(failures[0]).toMatchObject({ message: "surface() is deprecated;\nuse area()", portable: true });
  expect(diagnose(failures[0].output)[0].fingerprint).toBe(failures[0].fingerprint);
});

test("unless they are asked for, warnings change nothing", () => {
  expect(verdictOn(PYTHON, warned("python3", "-m", "unittest"))).toMatchObject({ kind: "passed", findings: [] });
});

test("Node's warning is placed by its trace, under node:test too", () => {
  const files = {
    "node_modules/old/index.js": 'require("node:punycode");',
    "a.test.js": 'require("old");\nrequire("node:test")("a", () => new Buffer(1));\n',
  };
  const { failures } = verdictOn(files, warned("node", "--test", "a.test.js"), { failOn });
  expect(failures.map(brief)).toEqual(["deprecation a.test.js:2"]);
  expect(diagnose(failures[0].output)[0].fingerprint).toBe(failures[0].fingerprint);
});

test("those in pytest's summary come after the run's other failures", () => {
  const output = captured("python/pytest-quiet").replaceAll("/home/dev/shop/", "");
  const execution = { ending: { kind: "exited", code: 1 }, output, stdout: "", stderr: "", durationMs: 0 };
  const { failures } = judge(execution, { tests: null, baseline: null, failOn }, { languages });
  expect(failures.slice(2).map(brief).sort()).toEqual(["deprecation shop.py:2", "deprecation test_shop.py:7"]);
  expect(failures.map(({ message }) => message)).toContain("surface() is deprecated;\nuse area() instead");
});
