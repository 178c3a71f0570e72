import { workspaceOf } from "@reflexion/core";
import { describe, expect, test } from "vitest";
import { codebaseOf } from "./codebase.ts";
import { definitionAt } from "./definitions.ts";
import { syntaxFaultsOf } from "./faults.ts";
import { filesReachedFrom } from "./imported.ts";
import { isGuarded, referenceOf } from "./symbols.ts";

const parsed = (path, text) => codebaseOf(workspaceOf({ [path]: text })).source(path);
const lastNode = (file, text) => [...file.root.walk()].findLast((node) => node.text === text);

describe("a name resolves through the file's imports", () => {
  test.for([
    ["a.py", "import numpy as np\nx = np.inf\n", "np.inf", ["numpy", "inf"]],
    ["a.py", "from os import path as p\nx = p.join\n", "p.join", ["os", "path", "join"]],
    ["a.js", 'import { format as f } from "util";\nf(1);\n', "f", ["util", "format"]],
    ["a.js", 'const u = require("util");\nu.format(1);\n', "u.format", ["util", "format"]],
    ["a.go", 'package a\n\nimport s "strings"\n\nvar x = s.Title\n', "s.Title", ["strings", "Title"]],
  ])("%s: %j", ([path, text, use, outside]) => {
    expect(referenceOf(lastNode(parsed(path, text), use))?.path).toEqual(outside);
  });

  test.for([
    ["a.py", "import numpy as np\ndef f(np):\n    return np.inf\n", "np.inf"],
    ["a.js", 'import u from "util";\nconst f = (u) => u.format;\n', "u.format"],
  ])("but not where a parameter hides it, in %s", ([path, text, use]) => {
    expect(referenceOf(lastNode(parsed(path, text), use))).toBeUndefined();
  });
});

test.for([
  ["try:\n    old()\nexcept AttributeError:\n    pass\n", true],
  ["import sys\nif sys.version_info < (3, 8):\n    old()\n", true],
  ["if ready:\n    old()\n", false],
])("whether the call in %j is guarded", ([text, expected]) => {
  expect(isGuarded(lastNode(parsed("a.py", text), "old"))).toBe(expected);
});

test.for([
  ["a.py", 'class Box:\n    def top(self):\n        return """\nnot indented\n"""\n', 4],
  ["a.ts", "class Box {\n  top() {\n    return `\n}\n`;\n  }\n}\n", 4],
  ["a.rs", 'impl Box {\n    fn top(&self) -> &str {\n        "\n}\n"\n    }\n}\n', 4],
])("a string's lines belong to their function in %s", ([path, text, line]) => {
  expect(definitionAt(parsed(path, text), line).name).toBe("top");
});

test.for([
  ["a.py", "def f():\n    return (1\n"],
  ["a.py", "def f():\n    a = 1\n      b = 2\n"],
  ["a.js", "function f() {\n  return 1;\n"],
  ["a.go", "package a\n\nfunc f() {\n"],
  ["a.rs", "fn f() { let a = ; }\n"],
])("%s does not parse as %j", ([path, text]) => {
  expect(syntaxFaultsOf(parsed(path, text))).not.toEqual([]);
});

test("imports are followed nearest first, through a cycle, and not into strings", () => {
  const workspace = workspaceOf({
    "test_app.py": "from app import main\n",
    "app/__init__.py": "",
    "app/main.py": 'from . import util\nTEXT = """\nimport other\n"""\n',
    "app/util.py": "from . import main\n",
    "other.py": "",
  });
  const reached = filesReachedFrom(["test_app.py"], workspace, 10).filter((path) => !path.includes("__init__"));
  expect(reached).toEqual(["test_app.py", "app/main.py", "app/util.py"]);
});
