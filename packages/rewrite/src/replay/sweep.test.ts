import { describe, expect, test } from "vitest";
import { filesOf, lessonFrom, replaysOf, side } from "../fixtures/marked.ts";

/** Each case is a file that no test reaches. It must come out as it is marked, to the character. */
function sweeps(file: string, message: string, teacher: string, cases: Record<string, string | object>) {
  test.each(Object.entries(cases))("%s", (_, given) => {
    const files = typeof given === "string" ? { [file]: given } : given;
    const [replay] = replaysOf(lessonFrom({ [file]: teacher }, message), { [file]: teacher });
    const marked = Object.entries<string>(files).filter(([, text]) => text.includes("«"));
    expect(replay.everywhere(filesOf(files, 1))).toEqual(
      Object.fromEntries(marked.map(([path, text]) => [path, side(text, 2)])),
    );
  });
}

describe("a function that moved to another module", () => {
  const teacher = "import «fractions→math»\n\nx = ^«fractions→math».gcd(4, 6)\n";
  sweeps("a.py", "module 'fractions' has no attribute 'gcd'", teacher, {
    "two uses get one import": "import «fractions→math»\n\nx = «fractions→math».gcd(1, «fractions→math».gcd(2, 3))\n",
    "an import that is there is used": "«import fractions\n→»import math as m\n\nx = «fractions→m».gcd(1, 2)\n",
    "an import of the new name is not made twice": "«from fractions import gcd\n→»from math import gcd\n",
    "it joins its module's other names": "«from fractions import gcd\n→»from math import «→gcd, »pi\n",
    "each function's own import":
      "def f():\n    from «fractions→math» import gcd\n\ndef g():\n    from «fractions→math» import gcd\n",
    "a parameter has the new module's name": "import fractions\n\ndef f(math):\n    return fractions.gcd(math, 2)\n",
    "the new module is imported too late": "import fractions\n\nx = fractions.gcd(1, 2)\nimport math\n",
    "a parameter has the old module's name": "import fractions\n\ndef f(fractions):\n    return fractions.gcd(1, 2)\n",
    "the old module's name is given to something else":
      "import fractions\n\nfractions = wrap(fractions)\nx = fractions.gcd(1, 2)\n",
    "the old module is the project's own": { "a.py": "from fractions import gcd\n", "fractions.py": "gcd = max\n" },
    "the new module is the project's own": {
      "a.py": "from fractions import gcd\n",
      "b.py": "import fractions\n\nx = fractions.gcd(1, 2)\n",
      "math.py": "",
    },
    "an import that is deleted after use":
      "import «fractions→math»\nimport os\n\nx = «fractions→math».gcd(1, 2)\ndel «fractions, →»os\n",
    "another file takes something else from here, and has the word": {
      "a.py": "import «fractions→math»\n\nx = «fractions→math».gcd(1, 2)\n",
      "b.py": "from a import x\n\nfractions = [x]\n",
    },
    "a fallback": "try:\n    from math import gcd\nexcept ImportError:\n    from fractions import gcd\n",
    "a test of versions": "import fractions, sys\n\nif sys.version_info < (3, 5):\n    gcd = fractions.gcd\n",
    "a test of what exists": "import fractions\n\ngcd = hasattr(fractions, 'gcd') and fractions.gcd\n",
    "strings and comments": "import fractions\n\nx = 'fractions.gcd'  # fractions.gcd\n",
  });
});

describe("a function that was renamed", () => {
  const teacher = "import time\n\nx = ^time.«clock→perf_counter»()\n";
  const others = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`m${n}.py`, "clock = 1\n"]));
  sweeps("a.py", "module 'time' has no attribute 'clock'", teacher, {
    "its uses follow its import": "from time import «clock→perf_counter»\n\nx = «clock→perf_counter»()\n",
    "the new name is taken": "from time import «→perf_counter as »clock\n\ndef f(perf_counter):\n    return clock()\n",
    "the old name has another value too":
      "from time import «→perf_counter as »clock\n\nif fake:\n    clock = int\nx = clock()\n",
    "it is in __all__": "from time import «→perf_counter as »clock\n\n__all__ = ['clock']\nx = clock()\n",
    "one file among many takes it from here": {
      ...others,
      "timing.py": "from time import «→perf_counter as »clock\n\nx = clock()\n",
      "z.py": "from timing import clock\n",
    },
    "another value's attribute": "import time\n\nx = game.clock() + game.time.clock()\n",
  });
});

describe("an alias of a built-in", () => {
  const teacher = "import numpy as np\n\nx = np.array([1], ^«np.float→float»)\n";
  const use = (head: string) => `import numpy as np\n\n${head}\n    return «np.float→float»(x)\n`;
  sweeps("a.py", "module 'numpy' has no attribute 'float'", teacher, {
    "an import with no other use goes": "«import numpy as np\n\n→»def f(x):\n    return «np.float→float»(x)\n",
    "a quoted annotation keeps it": use("def f(x: 'Optional[np.ndarray]'):"),
    "one with a call and a sentence in it": use(`def f(x: "Annotated[np.ndarray, Doc('the rows')]"):`),
    "so does a type in a comment": use("def f(x):\n    # type: (np.ndarray) -> float"),
    "a parameter hides the built-in": "import numpy as np\n\ndef f(float):\n    return np.float(float)\n",
    "an import hides it": "import numpy as np\nfrom units import float\n\nx = np.float(1)\n",
    "it is hidden where an alias is used": "from numpy import float as real\n\ndef f(float):\n    return real(float)\n",
    "a star hides it": {
      "a.py": "import numpy as np\nfrom kinds import *\n\nx = np.float(1)\n",
      "kinds.py": "float = 3\n",
    },
    "another file takes it from here": { "a.py": "from numpy import float\n", "b.py": "from a import float\n" },
  });
});

describe("a keyword that was renamed", () => {
  const teacher = "from lib import Encoder\n\nx = ^Encoder(«sparse→sparse_output»=False)\n";
  sweeps("a.py", "Encoder() got an unexpected keyword argument 'sparse'", teacher, {
    "whatever its value":
      "import lib\n\nx = lib.Encoder(1, «sparse→sparse_output»=not dense, y=lib.Encoder(«sparse→sparse_output»=True))\n",
    "though a variable has the new name":
      "import lib\n\nsparse_output = 1\nx = lib.Encoder(«sparse→sparse_output»=sparse_output)\n",
    "another function's": "import lib\n\nx = lib.Other(sparse=False), thing.Encoder(sparse=False)\n",
  });
});

describe("a method that is inherited from a library", () => {
  const heir = (base: string, call: string) =>
    `import unittest\n\nclass T(${base}):\n    def f(self, x):\n        ${call}\n`;
  const call = "self.«assertEquals→assertEqual»(1, 1)";
  sweeps("a.py", "'T' object has no attribute 'assertEquals'", heir("unittest.TestCase", `^${call}`), {
    "in every heir": heir("unittest.TestCase", `${call}; ${call}`),
    "through a class of the project's": {
      "a.py": `from base import Base\n${heir("Base", call)}`,
      "base.py": "from unittest import TestCase\n\nclass Base(TestCase): ...\n",
    },
    "not in another class": heir("object", "self.assertEquals(1, 1)"),
    "not on another value": heir("unittest.TestCase", "x.assertEquals(1, 1)"),
  });
});

describe("a keyword that was dropped", () => {
  const teacher = "import lib\n\nx = ^lib.load(text«, codec=lib.UTF8→»)\n";
  sweeps("a.py", "load() got an unexpected keyword argument 'codec'", teacher, {
    "with the same value": "import lib\n\nx = lib.load(a, b«, codec=lib.UTF8→»)\n",
    "with another, which may matter": "import lib\n\nx = lib.load(a, codec=lib.LATIN)\n",
    "of another function": "import lib\n\nx = lib.dump(a, codec=lib.UTF8)\n",
  });
});

describe("JavaScript: a function that a built-in has replaced", () => {
  const teacher = 'const util = require("util");\nutil.inspect(^«util→Array».isArray(1));\n';
  const use = (head: string) => `${head}\nconst x = «util→Array».isArray(1);\n`;
  sweeps("a.js", "util.isArray is not a function", teacher, {
    "in a condition":
      'import util from "node:util";\nif (x.y && «util→Array».isArray(x) || typeof x === "string") util.log();\n',
    "behind a test of what exists":
      'import util from "util";\nconst f = util.isArray || other;\nif (util.isArray) util.isArray(1);\n',
    "an import hides the built-in": 'import util from "util";\nimport { Array } from "effect";\nutil.isArray(1);\n',
    "a parameter hides it": 'import util from "util";\nconst f = (Array) => util.isArray(Array);\n',
    "a type in a comment keeps the import": use('import util from "util";\n/** @type {util.InspectOptions} */'),
  });
});

describe("TypeScript: an export that was renamed", () => {
  const teacher = '^import { «old→fresh» } from "lib";\n«old→fresh»();\n';
  sweeps("a.ts", "The requested module 'lib' does not provide an export named 'old'", teacher, {
    "its uses follow": 'import { a, «old→fresh» } from "lib";\n«old→fresh»(a);\n',
    "through a namespace": 'import * as lib from "lib";\nlib.«old→fresh»();\n',
    "it is not imported twice": 'import { fresh«, old→» } from "lib";\n«old→fresh»(fresh);\n',
    "a property keeps its name": 'import { «→fresh as »old } from "lib";\nexport const api = { old };\n',
    "an export keeps its name": 'import { «→fresh as »old } from "lib";\nexport { old };\n',
    "the new name is taken": 'import { «→fresh as »old } from "lib";\nconst fresh = old();\n',
  });
});

describe("TypeScript: an option that was renamed", () => {
  const teacher = 'import { Pool } from "lib";\nconst pool = ^new Pool({ «size→max»: 4 });\n';
  const use = (code: string) => `import { Pool, Other } from "lib";\n${code}\n`;
  sweeps(
    "a.ts",
    "Object literal may only specify known properties, and 'size' does not exist in type 'Options'.",
    teacher,
    {
      "whatever its value": use("new Pool({ host, «size→max»: count() * 2, idle: 1 });"),
      "given by a variable of its name": use("const size = 1, max = 2;\nnew Pool({ «→max: »size });"),
      "of another class": use("new Other({ size: 4 });"),
    },
  );
});

describe("JSX", () => {
  const teacher =
    '«import React from "react"→import PropTypes from "prop-types"»;\nconst a = ^«React.→»PropTypes.string;\n';
  test("keeps the import that it is compiled to", () => {
    const lesson = lessonFrom({ "a.jsx": teacher }, "React.PropTypes is undefined: 'PropTypes'");
    const pupil = 'import React from "react";\nconst a = ^React.PropTypes.string;\nconst b = <p />;\n';
    expect(replaysOf(lesson, { "b.jsx": pupil })[0].text).toMatch(/import React from "react";.*= PropTypes\.string/s);
  });
});

describe("a replay at the failing line", () => {
  const textsOf = (teacher: string, message: string, pupil: string) =>
    replaysOf(lessonFrom({ "a.py": teacher }, message), { "b.py": pupil }).map(({ text }) => text);

  test("writes no built-in that is hidden there, called or not", () => {
    const teacher = "import lib\n\nx = ^«lib.is_text(v)→isinstance(v, str)»\n";
    const message = "module 'lib' has no attribute 'is_text'";
    const pupil = (name: string) => `import lib\n\ndef f(${name}):\n    return ^lib.is_text(${name})\n`;
    expect(textsOf(teacher, message, pupil("text"))[0]).toContain("isinstance(text, str)");
    expect(textsOf(teacher, message, pupil("str"))).toEqual([]);
  });

  test("drops no import that is still used, unless a built-in takes over", () => {
    const drop = (name: string, rest: string) =>
      textsOf(
        `import os\n^«from old import ${name}\n→»`,
        `cannot import name '${name}'`,
        `^from old import ${name}\n${rest}`,
      );
    expect(drop("helper", "x = 1\n")).toEqual(["x = 1\n"]);
    expect(drop("helper", "def f():\n    return helper()\n")).toEqual([]);
    expect(drop("zip", "x = zip()\n")).toEqual(["x = zip()\n"]);
  });
});

describe("elsewhere", () => {
  const message = "'DataFrame' object has no attribute 'append'";
  const lesson = () => lessonFrom({ "a.py": "x = ^df.«append→_append»(row)\n" }, message);

  test("a method is listed only with evidence of its value's type", () => {
    const files = {
      "a.py": "def f(t, log):\n    ^t.append(1).append(2)\n    log.append(1)\n    t.append(3)\n",
      "b.py":
        "import pandas as pd\n\ndef g(t, u: pd.DataFrame):\n    t.append(1)\n    u.append(1)\n    rows = [pd.DataFrame()]\n    rows.append(1)\n",
    };
    const atFault = replaysOf(lesson(), files, message, { language: "python" }).filter(({ line }) => line === 2);
    expect(atFault).toHaveLength(3);
    for (const replay of atFault) {
      const places = replay.elsewhere(filesOf(files, 1)).map(({ file, line }) => `${file}:${line}`);
      expect(places).toContain("b.py:5");
      expect(["a.py:2", "a.py:4", "b.py:5"]).toEqual(expect.arrayContaining(places));
    }
  });
});
