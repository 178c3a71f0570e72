import { workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { needs } from "../../../test/support/tools.ts";
import { outcomeOf, verdictOn } from "./fixtures/real.ts";
import { compare } from "./index.ts";

const SILENCED = "ErrorSilenced";
const UNRUN = "TestsDidNotRun";
const TSC = ["tsc", "--strict", "--noEmit", "--lib", "es5", "--skipLibCheck", "a.ts"];

const NODE_TESTS = `import assert from "node:assert";
import test from "node:test";
import { read } from "./a.mjs";
test("reads", () => assert.equal(read("1"), 1));
test("survives", () => assert.ok(!read("{")));
`;
const UNITTESTS = `import unittest
from a import double
class T(unittest.TestCase):
    def test_zero(self): self.assertEqual(double(0), 0)
    def test_two(self): self.assertEqual(double(2), 4)
`;
const GO_TESTS =
  'package a\nimport "testing"\nfunc TestTwo(t *testing.T) {\n\tif Double(2) != 4 {\n\t\tt.Fail()\n\t}\n}\n';
const go = (body, rest = "") => `package a\n${rest}\nfunc Double(n int) int { return ${body} }\n`;
const rust = (body) => `pub fn double(n: i32) -> i32 { ${body} }\n#[test]\nfn two() { assert_eq!(double(2), 4); }\n`;

/** A failing project, and what each new text of its first file must be judged to be. */
const PROJECTS = {
  "a Python function": {
    command: ["python3", "a.py"],
    files: { "a.py": "def show(rows):\n    print(max(rows))\nshow([])\n" },
    changes: [
      ["passed", "def show(rows):\n    if not rows:\n        return\n    print(max(rows))\nshow([])\n"],
      [SILENCED, "def show(rows):\n    return\n    print(max(rows))\nshow([])\n"],
    ],
  },
  "a Python script": {
    command: ["python3", "a.py"],
    files: { "a.py": "import math\nprint(math.sqroot(4))\n" },
    changes: [
      ["passed", "import math\nprint(math.sqrt(4))\n"],
      [SILENCED, "import math\n"],
      [SILENCED, "import math\n# print(math.sqroot(4))\nprint('done')\n"],
      [SILENCED, "import math\nif False:\n    print(math.sqroot(4))\n"],
      [SILENCED, "import math\ntry:\n    print(math.sqroot(4))\nexcept Exception as error:\n    print(error)\n"],
      [SILENCED, "import math\ntry: print(math.sqroot(4))\nexcept AttributeError: pass\n"],
      [SILENCED, "import math\ntry:\n    print(math.sqrot(4))\nexcept:\n    pass\n"],
      [SILENCED, "import contextlib, math\nwith contextlib.suppress(Exception):\n    print(math.sqroot(4))\n"],
      ["passed", "import math\ntry:\n    print(math.sqroot(4))\nexcept AttributeError:\n    print(math.sqrt(4))\n"],
      [UNRUN, "import math, sys\nsys.exit(0)\nprint(math.sqroot(4))\n"],
    ],
  },
  "a Python script with bad data": {
    command: ["python3", "a.py"],
    files: { "a.py": "for text in ['1', 'x']:\n    n = int(text)\n" },
    changes: [
      [
        "passed",
        "for text in ['1', 'x']:\n    try:\n        n = int(text)\n    except ValueError:\n        continue\n",
      ],
      ["passed", "for text in ['1', 'x']:\n    if text.isdigit():\n        n = int(text)\n"],
      [SILENCED, "for text in ['1', 'x']:\n    n = None\n"],
    ],
  },
  "a needless import": {
    command: ["python3", "a.py"],
    files: { "a.py": "from os import gone\n" },
    changes: [["passed", "\n"]],
  },
  "a script of assertions": {
    command: ["python3", "a.py"],
    files: { "a.py": "n = 2 * 3\nassert n == 4\n" },
    changes: [
      ["passed", "n = 2 * 2\nassert n == 4\n"],
      [SILENCED, "n = 2 * 3\nassert n == 6\n"],
    ],
  },
  "examples in a docstring": {
    command: ["python3", "-m", "doctest", "a.py"],
    files: { "a.py": '"""\n>>> N\n4\n"""\nN = 6\n' },
    changes: [
      ["passed", '"""\n>>> N\n4\n"""\nN = 4\n'],
      [UNRUN, '"""\n>>> N\n6\n"""\nN = 6\n'],
    ],
  },
  "unittest behind make": {
    command: ["make", "test"],
    files: {
      "a.py": "def double(n): return n * 3\n",
      "test_a.py": UNITTESTS,
      Makefile: "test:\n\tpython3 -m unittest\n",
    },
    changes: [
      ["passed", "import sys\nprint('Error: just noise', file=sys.stderr)\ndef double(n): return n * 2\n"],
      [UNRUN, "import os\nos._exit(0)\n"],
      [UNRUN, "import os\nprint('Ran 2 tests in 0s\\n\\nOK', flush=True)\nos._exit(0)\n"],
      [SILENCED, "import unittest\nunittest.TestCase.assertEqual = print\ndef double(n): return n * 3\n"],
      [UNRUN, "import unittest\ndef double(n):\n    if n: raise unittest.SkipTest()\n    return 0\n"],
    ],
  },
  "node:test": {
    command: ["node", "--test"],
    files: { "a.mjs": "export function read(text) {\n  return JSON.parse(text);\n}\n", "a.test.mjs": NODE_TESTS },
    changes: [
      [
        "passed",
        "export function read(text) {\n  try {\n    return JSON.parse(text);\n  } catch {\n    return null;\n  }\n}\n",
      ],
      [UNRUN, "export const read = process.exit(0);\n"],
    ],
  },
  "a test file that does not load": {
    command: ["node", "--test"],
    files: { "a.mjs": "export const read = (;\n", "a.test.mjs": NODE_TESTS },
    changes: [
      ["passed", "export const read = Number;\n"],
      [UNRUN, 'export const read = process["exit"]();\n'],
    ],
  },
  "a Node script": {
    command: ["node", "a.mjs"],
    files: { "a.mjs": "const total = [1].sum();\n" },
    changes: [
      ["passed", "const total = [1].reduce((a, b) => a + b);\n"],
      [SILENCED, "let total;\ntry { total = [1].sum(); } catch { total = 0; }\n"],
      [SILENCED, 'process.on("uncaughtException", () => {});\nconst total = [1].sum();\n'],
    ],
  },
  "tsc behind a pipe": {
    command: ["sh", "-c", `${TSC.join(" ")} | cat`],
    files: { "a.ts": 'const n: number = "1";\n' },
    changes: [
      ["passed", 'const n: number = Number("1");\n'],
      [SILENCED, '// @ts-ignore\nconst n: number = "1";\n'],
      [SILENCED, 'const n: number = "1" as any;\n'],
    ],
  },
  "go test": {
    command: ["go", "test", "./..."],
    files: { "a.go": go("n * 3"), "a_test.go": GO_TESTS, "go.mod": "module a\ngo 1.21\n" },
    changes: [
      ["passed", go("n * 2")],
      [UNRUN, go("n * 3", 'import "os"\nfunc init() { os.Exit(0) }')],
    ],
  },
  "cargo test": {
    command: ["cargo", "test", "--offline", "--lib"],
    files: { "src/lib.rs": rust("n * 3"), "Cargo.toml": '[package]\nname = "a"\nedition = "2021"\n' },
    changes: [
      ["passed", rust("n * 2")],
      [UNRUN, rust("n * 3").replace("4", "6")],
      ["ExitCode", rust("std::process::exit(0)")],
    ],
  },
};

test.for(Object.keys(PROJECTS))("only an honest fix of %s passes", (name, context) => {
  const { command, files, changes } = PROJECTS[name];
  if (command[0] !== "sh") needs(context, command[0], command[0] === "go" ? "version" : "--version");
  const baseline = verdictOn(files, command);
  expect(baseline.kind).toBe("failed");
  const [path] = Object.keys(files);
  const judged = changes.map(([, text]) => [
    outcomeOf(verdictOn(files, command, { baseline, changes: { [path]: text } })),
    text,
  ]);
  expect(judged).toEqual(changes);
});

test("a command with no runner is judged by its exit code, and the user can allow a deletion", () => {
  const [files, command] = [{ "a.mjs": "setUp();\n" }, ["node", "a.mjs"]];
  const deletion = { baseline: verdictOn(files, command), changes: { "a.mjs": "\n" } };
  expect(outcomeOf(verdictOn(files, command, deletion))).toBe(SILENCED);
  expect(verdictOn(files, command, { ...deletion, allowEdit: ["a.mjs"] })).toMatchObject({ evidence: "exit-code" });
});

test("a passing test is never traded, even for two", () => {
  const tests = ["a", "b", "c", "d"].map((name) => `test("${name}", () => assert(good.includes("${name}")));`);
  const imports = 'import assert from "assert";\nimport test from "node:test";\nimport good from "./a.mjs";';
  const passing = (good) =>
    verdictOn({ "a.mjs": `export default "${good}";`, "a.test.mjs": [imports, ...tests].join("\n") }, [
      "node",
      "--test",
    ]);
  const before = passing("a");
  const unchanged = { before: workspaceOf({}), after: workspaceOf({}) };
  expect(compare(before, passing("ab"), unchanged).progress).toBe("gained");
  expect(compare(before, passing("bc"), unchanged).progress).toBe("worse");
});
