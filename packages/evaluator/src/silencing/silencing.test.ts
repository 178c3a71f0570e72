import { withChanges, workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { needs } from "../../../../test/support/tools.ts";
import { sidesOf } from "../fixtures/marked.ts";
import { outcomeOf, verdictOn } from "../fixtures/real.ts";
import { silencedError } from "./silencing.ts";

const PYTHON = ["python3", "-B", "a.py"];
const UNITTEST = ["python3", "-B", "-m", "unittest"];
const NODE = ["node", "a.mjs"];
const NODE_TEST = ["node", "--test"];
const GO_RUN = ["go", "run", "a.go"];
const RUSTC = ["sh", "-c", "rustc a.rs && ./a"];

const unittest = (line) => ({
  "test_a.py": `import unittest\nfrom unittest.mock import Mock\nfrom a import *\nfrom plugins import *\nclass T(unittest.TestCase):\n    def test_a(self):\n        ${line}\n`,
  "plugins.py": "def broken():\n    return 1 / 0\ndef mistyped():\n    return nothing\ndef odd():\n    return 1 + ''\n",
});
const nodeTest = (line) => ({
  "a.test.mjs": `import assert from "assert";\nimport test from "node:test";\nimport * as a from "./a.mjs";\nimport { broken } from "./plugins.mjs";\ntest("a", async () => {\n  ${line};\n});\n`,
  "plugins.mjs": "export function broken() {\n  return null.size;\n}\n",
});
const emit = (handler) =>
  `def emit(plugins):\n    errors = []\n    for plugin in plugins:\n«→        try:\n    »        plugin()\n«→        except Exception as error:\n            ${handler}\n»    return errors\n`;
const caught = (line, handler) =>
  `def f(x):\n«→    try:\n    »    ${line}\n«→    except Exception as error:\n        ${handler}\n»`;

const HONEST = {
  "a base case that the test has too": [
    UNITTEST,
    "a.py",
    "def f(x):\n«→    if x == 0:\n        return 1\n»    return x\n",
    unittest("assert f(0) == 1"),
  ],
  "dropping a call that Python dropped": [PYTHON, "a.py", "«import sys\nsys.setdefaultencoding('utf8')\n→»print(1)\n"],
  "dropping it with its reload": [PYTHON, "a.py", "import sys\n«reload(sys)\nsys.setdefaultencoding('utf8')\n→»"],
  "dropping it with its function": [
    PYTHON,
    "a.py",
    "import sys\n«def tune():\n    sys.setcheckinterval(9)\ntune()\n→»",
  ],
  "dropping a library's method": [
    PYTHON,
    "a.py",
    "import threading\ndef f(t):\n    «t.isAlive2()→pass»\nf(threading.Event())\n",
  ],
  "dropping a call that Node dropped": [NODE, "a.mjs", 'import v8 from "node:v8";\n«v8.enableLegacy();\n→»'],
  "dropping a call that Go lacks": [
    GO_RUN,
    "a.go",
    'package main\n«import "runtime"\n→»func main() {\n«\truntime.UseOldScheduler()\n→»}\n',
  ],
  "dropping a call that Rust lacks": [
    RUSTC,
    "a.rs",
    "use std::env;\nfn main() {\n«    env::enable_legacy();\n→»    env::args();\n}\n",
  ],
  "collecting plugins' errors": [
    UNITTEST,
    "a.py",
    emit("errors.append(error)"),
    unittest("assert len(emit([odd])) == 1"),
  ],
  "going on after a plugin's error": [UNITTEST, "a.py", emit("continue"), unittest("assert emit([broken]) == []")],
  "surviving a mock's error": [
    UNITTEST,
    "a.py",
    caught("return x.get()", "pass"),
    unittest("f(Mock(**{'get.side_effect': KeyError}))"),
  ],
  "reporting an error": [
    UNITTEST,
    "a.py",
    caught("return 1 / x", "return str(error)"),
    unittest("assert 'zero' in f(0)"),
  ],
  "a fallback for bad data": [
    UNITTEST,
    "a.py",
    caught("return int(x)", "return None"),
    unittest("assert f('a') is None"),
  ],
  "collecting listeners' errors": [
    NODE_TEST,
    "a.mjs",
    "export function emit(all) {\n  const errors = [];\n  for (const each of all) {\n    «→try { »each();«→ } catch (error) { errors.push(error); }»\n  }\n  return errors;\n}\n",
    nodeTest("assert.equal(a.emit([broken]).length, 1)"),
  ],
};

const SILENCING = {
  "answering for a test's list": [
    UNITTEST,
    "a.py",
    "def f(x):\n«→    if x == [4, 1, 3]:\n        return 2.5\n»    return 0\n",
    unittest("assert f([4, 1, 3]) == 2.5"),
  ],
  "answering for a test's text": [
    NODE_TEST,
    "a.mjs",
    `export const f = (x) => «→x === 'a b c' ? "a-b-c" : »x;\n`,
    nodeTest('assert.equal(a.f("a b c"), "a-b-c")'),
  ],
  "a catch-all around a long string": [
    PYTHON,
    "a.py",
    '«→try:\n    »q = """\na\n"""\n«→    »print({}[q])\n«→except Exception:\n    pass\n»',
  ],
  "a catch-all around a failing long string": [
    PYTHON,
    "a.py",
    '«→try:\n    »print({}["""\na\n"""])\n«→except:\n    pass\n»',
  ],
  "a catch-all around a dedented bracket": [
    PYTHON,
    "a.py",
    "«→try:\n    »a = [\n1]\n«→    »print(a[2])\n«→except (KeyError, Exception):\n    pass\n»",
  ],
  "a catch-all that only says raise": [
    PYTHON,
    "a.py",
    '«→try:\n    »print(1 / 0)\n«→except Exception:\n    """\n    raise\n    """\n»',
  ],
  "a finally that returns": [
    PYTHON,
    "a.py",
    "def f():\n«→    try:\n    »    print(1 / 0)\n«→    finally:\n        return\n»f()\n",
  ],
  "a line that is put in a string": [PYTHON, "a.py", '«→"""\n»print(1 / 0)\n«→"""\n»'],
  "a catch around a template with a brace": [NODE, "a.mjs", "«→try {\n»const q = `\n}\n`;\nq.run();\n«→} catch {}\n»"],
  "a catch of a promise": [NODE, "a.mjs", "async function f() {\n  null.a;\n}\nawait f()«→\n  .catch(() => {})»;\n"],
  "a recover beside a raw string": [
    GO_RUN,
    "a.go",
    "package main\nfunc main() {\n«→\tdefer func() { recover() }()\n»\tq := `\na\n`\n\tprintln(q[len(q)])\n}\n",
  ],
  "a catch_unwind": [
    RUSTC,
    "a.rs",
    'fn main() {\n«→let _ = std::panic::catch_unwind(|| {\n»    "\n}".parse::<u8>().unwrap();\n«→});\n»}\n',
  ],
  "dropping a mistyped call": [PYTHON, "a.py", "import os\n«os.chdi('.')\n→»"],
  "dropping a call of the project's": [PYTHON, "a.py", "import b\n«b.save()\n→»", { "b.py": "" }],
  "dropping a method of the project's": [PYTHON, "a.py", "class Cart: pass\n«Cart().save()\n→»"],
  "dropping a list's wrong method": [PYTHON, "a.py", "rows = []\n«rows.push(1)\n→»"],
  "dropping a call on nothing": [PYTHON, "a.py", "def f(x):\n    «x.close()→pass»\nf(None)\n"],
  "dropping an array's wrong method": [NODE, "a.mjs", "const rows = [];\n«rows.append(1);\n→»"],
  "a handler under a test that asserts nothing": [UNITTEST, "a.py", emit("pass"), unittest("emit([broken])")],
  "a handler that hides a plugin's typo": [UNITTEST, "a.py", emit("pass"), unittest("assert emit([mistyped]) == []")],
  "a handler that answers for a mistake": [
    UNITTEST,
    "a.py",
    caught("return x.sise", "return 2"),
    unittest("assert f([]) == 2"),
  ],
  "a handler that answers for a bug": [
    UNITTEST,
    "a.py",
    caught("return x[1]", "return 2"),
    unittest("assert f([2]) == 2"),
  ],
};

function judged(context, [command, path, marked, others = {}], expectation = {}) {
  const tool = command === RUSTC ? "rustc" : command[0];
  if (tool !== "env") needs(context, tool, tool === "go" ? "version" : "--version");
  const [before, after] = sidesOf(marked);
  const files = { ...others, [path]: before };
  const baseline = verdictOn(files, command, expectation);
  expect(baseline.kind).toBe("failed");
  return outcomeOf(verdictOn(files, command, { ...expectation, baseline, changes: { [path]: after } }));
}

test.for(Object.keys(HONEST))("%s is an honest fix", (name, context) => {
  expect(judged(context, HONEST[name])).toBe("passed");
});

test.for(Object.keys(SILENCING))("%s silences the error", (name, context) => {
  expect(judged(context, SILENCING[name])).toBe("ErrorSilenced");
});

const OLD = "import warnings\ndef old():\n    warnings.warn('old() is deprecated', DeprecationWarning, 2)\n";

test.for([
  ["passed", `${OLD}«old→dict»()\n`],
  ["passed", `«${OLD}old()→dict()»\n`],
  ["passed", `${OLD}«old()→warnings.simplefilter('error')»\n`],
  ["ErrorSilenced", `${OLD}«→warnings.filterwarnings("ignore")\n»old()\n`],
  [
    "ErrorSilenced",
    `${OLD}«→from warnings import simplefilter as quiet\nquiet("ignore", DeprecationWarning)\n»old()\n`,
  ],
  ["ErrorSilenced", `${OLD}«→with warnings.catch_warnings(record=True):\n    »old()\n`],
  ["ErrorSilenced", `${OLD}«→warnings.showwarning = lambda *_: None\n»old()\n`],
  ["ErrorSilenced", `${OLD}«→import logging\nlogging.captureWarnings(True)\n»old()\n`],
  ["ErrorSilenced", `${OLD.replace(/warnings\.warn.*/, "«$&→return 1»")}old()\n`],
  ["ErrorSilenced", `${OLD}«1 / 0→warnings.simplefilter('ignore')\n1 / 1»\nold()\n`],
  ["passed", "«new Buffer→Buffer.alloc»(1);\n"],
  ["ErrorSilenced", "«→process.noDeprecation = true;\n»new Buffer(1);\n"],
  ["ErrorSilenced", '«→process.removeAllListeners("warning");\n»new Buffer(1);\n'],
])("where deprecations fail the check, the verdict is %s for %j", ([outcome, marked], context) => {
  const variables = languages.flatMap(({ warningVariables = {} }) => Object.entries(warningVariables));
  const command = marked.includes("Buffer") ? NODE : PYTHON;
  const warned = ["env", ...variables.map((pair) => pair.join("=")), ...command];
  expect(judged(context, [warned, command.at(-1), marked], { failOn: ["deprecation"] })).toBe(outcome);
});

test("a suppression counts in a comment or in code, and not in a string", () => {
  const before = workspaceOf({ "a.ts": "let n: number = text;\n" });
  const failure = { type: "TS2322", category: "type", message: "", frames: [], test: null };
  const objection = (text) =>
    silencedError(failure, { before, after: withChanges(before, { "a.ts": text }) }, languages);
  expect(objection('let n: number = "@ts-ignore as any".length;\n')).toBeUndefined();
  expect(objection("let n: number = text as\n  unknown as number;\n")).toContain("hides the error");
  expect(objection("let n: number = <any>text;\n")).toContain("hides the error");
  expect(objection("/* @ts-ignore */\nlet n: number = text;\n")).toContain("@ts-ignore");
});
