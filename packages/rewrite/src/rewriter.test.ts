import { workspaceOf } from "@reflexion/core";
import { describe, expect, test } from "vitest";
import { failureIn, filesOf, lessonFrom, replaysOf, side } from "./fixtures/marked.ts";
import * as rewriter from "./index.ts";

/** Each pupil's first replay must be its own fix, to the character. */
function teaches(name, file, message, teacher, ...pupils) {
  test(name, () => {
    const lesson = lessonFrom({ [file]: teacher }, message);
    for (const pupil of [teacher, ...pupils]) {
      const [text, said] = typeof pupil === "string" ? [pupil] : pupil;
      expect(replaysOf(lesson, { [file]: text }, said)[0]?.text).toBe(side(text, 2));
    }
  });
}

const NO_MAPPING = "module 'collections' has no attribute 'Mapping'";
const MAPPING = "import collections\n«→import collections.abc\n»\nkind = ^collections«→.abc».Mapping\n";

describe("Python", () => {
  test("a fix teaches though it leaves out brackets that a replay would add", () => {
    const lesson = lessonFrom({ "a.py": "x = not «^d.has_key(k)→k in d»\n" }, "'dict' has no attribute 'has_key'");
    expect(replaysOf(lesson, { "b.py": "y = ^rows.has_key(1)\n" })[0]?.text).toBe("y = 1 in rows\n");
  });

  test.for(["*keys", "**options"])("%s is not taken for the one value that a rule moves", (unpacked) => {
    const lesson = lessonFrom({ "a.py": "x = «^d.has_key(k)→k in d»\n" }, "'dict' has no attribute 'has_key'");
    expect(replaysOf(lesson, { "b.py": `y = ^rows.has_key(${unpacked})\n` }).map(({ text }) => text)).toEqual([]);
  });

  test("a rule for any keyword of one callable is not tried on another callable", () => {
    const refusal = (callable, keyword) => `${callable}() got an unexpected keyword argument '${keyword}'`;
    const python = { language: "python", type: "TypeError" };
    const teacher = 'size = ^fields.Int(«note=text→extra={"note": text}»)\n';
    const taught = lessonFrom({ "a.py": teacher }, refusal("Field.__init__", "note"));
    const lesson = { ...taught, failure: { ...taught.failure, ...python } };
    const textsFor = (code, said) => replaysOf(lesson, { "b.py": code }, said, python).map(({ text }) => text);

    expect(textsFor("^Text(unit=u)\n", refusal("Field.__init__", "unit"))).toContain('Text(extra={"unit": u})\n');
    expect(textsFor("^solve(unit=u)\n", refusal("solve", "unit"))).toEqual([]);
  });

  teaches(
    "a name that moved, however it is imported",
    "a.py",
    NO_MAPPING,
    MAPPING,
    "import collections as c\n«→import collections.abc\n»\nkind = ^c«→.abc».Mapping  # c.Mapping, née so\n",
    "^from collections import «Mapping, deque→deque\nfrom collections.abc import Mapping»\n",
    "try:\n    ^from collections«→.abc» import (\n        Mapping,\n    )\nfinally:\n    pass\n",
    ["^from collections«→.abc» import Callable\n", "cannot import name 'Callable' from 'collections'"],
  );
  test("a helper is indented as its file is, and stands apart from the imports", () => {
    const teacher = "import os\n«→\ndef size(a):\n    return a.box()[2]\n»\nwidth = ^«font.getsize()→size(font)»\n";
    const lesson = lessonFrom({ "a.py": teacher }, "'Font' object has no attribute 'getsize'");
    const [replay] = replaysOf(lesson, { "b.py": "import sys\n\ndef f(face):\n\treturn ^face.getsize()\n" });
    expect(replay.text).toBe("import sys\n\ndef size(a):\n\treturn a.box()[2]\n\ndef f(face):\n\treturn size(face)\n");
  });
  teaches(
    "a name that changed takes its uses along",
    "a.py",
    "cannot import name 'getargspec' from 'inspect'",
    "^from inspect import «getargspec→getfullargspec»\n\nspec = «getargspec→getfullargspec»(len)\n",
    "import inspect\n\nspec = ^inspect.«getargspec→getfullargspec»(f).args\n",
    "^from inspect import «getargspec→getfullargspec» as spec, isclass\n\nspec(f)\n",
  );
  teaches(
    "a missing module takes all that is in it along",
    "a.py",
    "No module named 'Queue'",
    "^from «Queue→queue» import Queue\n",
    "^import «Queue→queue»\n\njobs = «Queue→queue».LifoQueue()\nerror = «Queue→queue».Empty\n",
  );
  teaches(
    "a method that became a function, with other arguments free",
    "a.py",
    "'DataFrame' object has no attribute 'append'",
    "import pandas as pd\n\ndef add(a, b):\n    return ^«a.append(b→pd.concat([a, b]», ignore_index=True)\n",
    "import pandas\n\nlog.append(^«s.all.append(\n    f(x)→pandas.concat(\n    [s.all, f(x)]»,  # newest\n    sort=False,\n))\n",
    '"""Rows."""\n«→\nimport pandas as pd\n»\nboth = ^«old.append(new→pd.concat([old, new]»)\n',
  );
  teaches(
    "a keyword that goes, and becomes the method",
    "a.py",
    "fillna() got an unexpected keyword argument 'method'",
    'def f(s):\n    return ^s.«fillna(method="ffill")→ffill()»\n',
    "^t.«fillna(limit=1, method='bfill')→bfill(limit=1)».fillna(0)\n",
  );
  teaches(
    "an import is added in the file's style, and never over one of its names",
    "a.py",
    "Not an executable object",
    'from sqlalchemy import engine«→, text»\n\ndef f(db):\n    ^db.execute(«"A"→text("A")»)\n',
    "import sqlalchemy as sa\n\n^conn.execute(«query→sa.text(query)», values)\n",
    "from sqlalchemy import select, «→text, »union\n\n^conn.execute(«'B'→text('B')»)\n",
    "import os\n«→import sqlalchemy\n»\ntext = 'C'\n^conn.execute(«text→sqlalchemy.text(text)»)\n",
  );
  teaches(
    "a missing import goes below the docstring and directives",
    "a.py",
    "name 'reduce' is not defined",
    "«→from functools import reduce\n\n»total = ^reduce(add, [1])\n",
    '#!/usr/bin/env python\n"""Sums."""\nfrom __future__ import division\n«→from functools import reduce\n»\n^reduce(f, [])\n',
    ["from functools import cache«→, partial»\n\n^partial(f)\n", "name 'partial' is not defined"],
  );
  teaches(
    "brackets come where an operator needs them",
    "a.py",
    "Strings must be encoded",
    "def f(s):\n    return ^digest(«s→s.encode()»)\n",
    "^digest(«a + b→(a + b).encode()»)\n",
  );
  teaches(
    "a list that is spread",
    "a.py",
    "Column expression expected",
    "from sqlalchemy import select\n\ndef f(a, b):\n    return ^select(«[a, b]→a, b»)\n",
    "import sqlalchemy\n\n^sqlalchemy.select(«[x, y, z]→x, y, z»).where(x.in_([1]))\n",
  );
  teaches(
    "part of a string, where the blamed line's variable is declared",
    "a.py",
    "Invalid frequency: H",
    'def f(s):\n    return ^s.resample("«H→h»")\n',
    "RULE = '«6H→6h»'\n\ndef g(s):\n    return ^s.resample(RULE)\n",
  );

  test("a name is followed through the project's re-exports", () => {
    const lesson = lessonFrom({ "a.py": "import numpy\n\nx = ^numpy.«NaN→nan»\n" }, "no attribute 'NaN'");
    const files = { "compat.py": "import numpy as np\n", "b.py": "from compat import np\n\ny = ^np.«NaN→nan»\n" };
    expect(replaysOf(lesson, files)[0]?.text).toBe(side(files["b.py"], 2));
  });
});

describe("JavaScript and TypeScript", () => {
  teaches(
    "a definition, with the imports that it needs",
    "a.mjs",
    "require is not defined",
    '«→import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);\n\n»const a = ^require("./a.json");\n',
    "import fs from 'node:fs'\n«→import { createRequire } from 'node:module'\nconst require = createRequire(import.meta.url);\n»\nf(^require('b'))\n",
  );
  teaches(
    "a failure with no place is found by the file that it names",
    "a.js",
    'Module "file:///p/data.json" needs an import attribute',
    'import data from "./data.json"«→ with { type: "json" }»;\n',
    'import a from "./a.js";\nimport b from "../data.json"«→ with { type: "json" }»;\n',
  );
  teaches(
    "a declaration's keyword",
    "a.js",
    "Assignment to constant variable.",
    "«const→let» n = 0;\n^n += 1;\n",
    "const step = 2;\n«const→let» sum = 0, other = 1;\n^sum = sum + step;\n",
  );
  teaches(
    "the column picks one of two alike",
    "a.ts",
    "'e' is of type 'unknown'.",
    "try {} catch (e) { log(^«e→(e as Error)».message); }\n",
    "try {} catch (e) { log(draft.message, ^«e→(e as Error)».message); }\n",
  );
});

describe("Go", () => {
  teaches(
    "an import comes in order, and one that is left unused goes",
    "a.go",
    "undefined: ioutil.ReadFile",
    'package a\n\nimport "«io/ioutil→os»"\n\nvar read = ^«ioutil→os».ReadFile\n',
    'package a\n\nimport (\n\t"fmt"\n\t"«io/ioutil→os»"\n\t"sort"\n)\n\nvar _, _, _ = fmt.Sprint, sort.Ints, ^«ioutil→os».ReadFile\n',
  );
  teaches(
    "an argument that is added",
    "a.go",
    "non-constant format string",
    'package a\n\nimport "fmt"\n\nfunc F(m string) error { return fmt.Errorf(«→"%s", »^m) }\n',
    'package a\n\nimport f "fmt"\n\nfunc F(m string) { f.Printf(«→"%s", »^m + "!") }\n',
  );
  teaches("an unused import", "a.go", '"os" imported and not used', 'package a\n\n«import ^"os"\n\n→»func F() {}\n', [
    'package a\n\nimport (\n\t"fmt"\n«\t^"net/http"\n→»)\n',
    '"net/http" imported and not used',
  ]);
});

describe("Rust", () => {
  teaches(
    "a trait's import, in the module that needs it",
    "a.rs",
    "cannot write into `String`",
    '«→use std::fmt::Write;\n\n»fn f(s: String) { write!(^s, "a"); }\n',
    '//! Paths.\n«→use std::fmt::Write;\n\n»/// Draws.\nfn g(s: String) { write!(^s, "b"); }\n',
    'mod inner {\n    use std::fmt::{Debug, Display«→, Write»};\n    fn g(s: String) { write!(^s, "b"); }\n}\n',
  );
  teaches(
    "an expression inside a macro",
    "a.rs",
    "mismatched types",
    'fn f() -> String { ^"a"«→.to_string()» }\n',
    "fn g(s: &str) -> Vec<String> { vec![name(), ^s«→.to_string()»] }\n",
  );
});

describe("what is not learned", () => {
  test("an edit that leans on the teacher's own variable", () => {
    expect(lessonFrom({ "a.py": "def f(a, limit):\n    return ^a.top(«→limit»)\n" }, "missing 'n'")).toBeUndefined();
  });

  test("an edit that has nothing to do with the failure", () => {
    const { rewrite } = lessonFrom({ "a.py": `${MAPPING}RETRIES = «3→5»\n`, "b.py": "PORT = «1→2»\n" }, NO_MAPPING);
    expect(rewrite).toMatchObject({ before: "collections.Mapping", after: "collections.abc.Mapping" });
    expect(rewrite.rules).toHaveLength(1);
  });

  test("the cure for a failed assertion", () => {
    const files = { "a.py": "assert ^1 «-→+» 1 == 2\n" };
    const failure = { ...failureIn(files, ""), category: "logic", portable: false };
    expect(rewriter.learn(failure, filesOf(files, 1), filesOf(files, 2))).toBeUndefined();
  });
});

test("other places with the pattern are listed, but not comments, strings or look-alikes", () => {
  const [replay] = replaysOf(lessonFrom({ "a.py": MAPPING }, NO_MAPPING), { "a.py": MAPPING });
  const others = {
    "a.py": replay.text,
    "b.py": "import collections as c\n# c.Mapping\nname = 'c.Mapping'\nkind = c.Mapping\nother = typing.Mapping\n",
    "c.py": "from collections import Mapping\n",
  };
  expect(replay.elsewhere(workspaceOf(others))).toEqual([
    { file: "b.py", line: 4 },
    { file: "c.py", line: 1 },
  ]);
});

test.each([{ version: 99 }, { rules: [{ kind: "edit", pattern: "?" }] }])(
  "a rewrite with %j is passed over",
  (fault) => {
    const lesson = lessonFrom({ "a.py": MAPPING }, NO_MAPPING);
    expect(replaysOf({ ...lesson, rewrite: { ...lesson.rewrite, ...fault } }, { "a.py": MAPPING })).toEqual([]);
  },
);
