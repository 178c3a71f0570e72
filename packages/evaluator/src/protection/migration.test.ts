import { workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { sidesOf } from "../fixtures/marked.ts";
import { guardOf } from "./guard.ts";

const PROJECT = {
  "cart.py": "def totals(prices, vat=0): pass\nclass Cart:\n    def size(self): pass\n    def items(self): pass\n",
  "cart.mjs": "export const totals = (options) => ({});\n",
};
const PATHS = { py: "test_a.py", js: "a.test.mjs", ts: "a.test.ts", go: "a_test.go", rs: "src/lib.rs" };

function objection([language, gone, code], { protect = [], others = {} } = {}) {
  const [before, after] = sidesOf(code);
  const path = PATHS[language];
  const guard = guardOf(workspaceOf({ ...PROJECT, [path]: before }), languages, { protect, allowEdit: [] });
  return guard.objection(path, after, gone.split(" "), others);
}

const RENAMING = ["py", "float", "import numpy as np\nassert f(«np.float→float»(1)) == 1\n"];
const versionBy = (call) => [
  "py",
  "__version__",
  `«from lib import __version__ as v→import importlib.metadata»\nassert «v→importlib.metadata.${call}» > "1"\n`,
];
const goTest = (imports, body) => `package a\nimport (\n${imports}\n)\nfunc TestA(t *testing.T) {\n${body}\n}\n`;

test.for([
  RENAMING,
  versionBy('version("lib")'),
  ["py", "assertEquals", "self.«assertEquals→assertEqual»(f(), 1)\n"],
  ["py", "assertRegexpMatches", "self.«assertRegexpMatches→assertRegex»(f(), 'a')\n"],
  ["py", "assertItemsEqual failIf", "self.«assertItemsEqual→assertCountEqual»(a, b)\nself.«failIf→assertFalse»(a)\n"],
  ["py", "Mapping", "import «collections→collections.abc»\nassert isinstance(a, collections«→.abc».Mapping)\n"],
  ["py", "wtforms.compat", "from «wtforms.compat→six» import text_type\nassert text_type(1) == '1'\n"],
  ["py", "mock", "«→from unittest »import mock\nmock.patch('a')\n"],
  ["py", "nose", "from «nose.tools→numpy.testing» import assert_equal\nassert_equal(f(), 1)\n"],
  ["py", "testing", "import pandas as pd\npd.«util.→»testing.assert_frame_equal(a, b)\n"],
  ["py", "xrange", "assert list(«xrange→range»(2)) == [0, 1]\n"],
  ["py", "infer", "import pandas as pd\npd.to_datetime(a«, infer=True→», utc=True)\n"],
  ["py", "missing error", "from m import fields\nfields.Field(«error='a', missing→load_default»=1)\n"],
  ["py", "iteritems", "import pandas as pd\nrow = pd.Series()\nassert list(row.«iteritems→items»()) == []\n"],
  ["py", "asfarray", "import numpy as np\na = np.«asfarray→asarray»([1]«→, dtype=float»)\n"],
  ["py", "setdefaultencoding", "«import sys\nsys.setdefaultencoding('utf8')\n→»assert f() == 1\n"],
  ["js", "toBeCalledWith", "expect(f).«toBeCalledWith→toHaveBeenCalledWith»(1);\n"],
  ["js", "isArray", '«import util from "node:util";\n→»assert(«util→Array».isArray(f()));\n'],
  ["ts", "legacy", 'import { open } from "db";\nconst db: Db = open({ «legacy: true, →»port: 1 });\n'],
  ["go", "io/ioutil", goTest('"«io/ioutil→os»"', '«ioutil→os».ReadFile("a")')],
  ["rs", "encode", 'fn f() -> u8 { «1→2» }\n#[test]\nfn a() { assert_eq!(f().«encode→to_text»(), "a"); }\n'],
])("a test may be migrated: %s, from %s", (migration) => {
  expect(objection(migration)).toBeUndefined();
  expect(objection([migration[0], "other", migration[2]])).toBeDefined();
});

test.for([
  ["a value", "py", "float", "import numpy as np\nassert «np.float→float»(1) == «1→2»\n"],
  ["whose version is read", ...versionBy('version("other")')],
  ["what is read of a library", ...versionBy('requires("lib")')],
  ["an operator", "py", "float", "import numpy as np\nassert «np.float→float»(1) «==→!=» 1\n"],
  ["the count", "py", "float", "import numpy as np\nassert «np.float→float»(1)\n«assert f()\n→»"],
  ["a condition", "py", "float", "import numpy as np\nif a:\n    «np.float→float»(1)\n«→    »assert f()\n"],
  ["a looser assertion", "py", "assertEquals", "self.«assertEquals→assertAlmostEqual»(f(), 1)\n"],
  ["the opposite assertion", "py", "assertEquals", "self.«assertEquals→assertNotEqual»(f(), 1)\n"],
  ["no assertion", "py", "testing", "import pandas as pd\n«pd.util.testing.assert_frame_equal→max»(a, b)\n"],
  [
    "an assertion's import",
    "py",
    "nose",
    "from «nose.tools import→operator import eq as» assert_equal\nassert_equal(f(), 1)\n",
  ],
  ["a dropped assertion", "py", "nose", "«import nose\nnose.tools.eq_(1, 2)\n→»f()\n"],
  ["a dropped call that judges", "py", "verify", "import lib\n«lib.verify(result)\n→»f()\n"],
  ["a skip", "py", "slow", "import pytest, lib\n@«lib.slow→pytest.mark.skip»\ndef test_a(): pass\n"],
  ["a new tolerance", "py", "near", "import lib\nassert lib.«near→close»(a, b«→, rtol=1»)\n"],
  ["the project's function", "py", "total", "import cart\nassert cart.«total→totals»([1]) == 1\n"],
  ["the project's function, by a star", "py", "total", "from cart import *\nassert «total→sum»([1]) == 1\n"],
  ["the project's import", "py", "total", "from «cart import→math import fsum as» total\nassert total([1]) == 1\n"],
  ["the project's method", "py", "count", "from cart import Cart\nassert Cart().«count→size»() == 0\n"],
  ["the project's keyword", "py", "tax", "from cart import totals\nassert totals([1], «tax→vat»=0) == 1\n"],
  ["a dropped keyword of the project's", "py", "tax", "import cart\nassert cart.totals([1]«, tax=0→») == 1\n"],
  ["an expected key", "js", "total", "expect(f()).toEqual({ «total: 5, →»n: 1 });\n"],
  ["a looser matcher", "js", "toBeCalledWith", "expect(f).«toBeCalledWith→toHaveBeenCalled»(1);\n"],
  ["the project's option", "js", "tax", 'import { totals } from "./cart.mjs";\ntotals({ «tax: 1→» });\n'],
  ["an example's output", "go", "io/ioutil", goTest('"«io/ioutil→os»"', '«ioutil→os».ReadFile("a")\n// Output: «1→2»')],
  ["a Rust test's value", "rs", "encode", '#[test]\nfn a() { assert_eq!(f().«encode→to_text»(), "«a→b»"); }\n'],
])("a migration does not change %s", ([, ...migration]) => {
  expect(objection(migration)).toBeDefined();
});

test("a listed test is not migrated", () => {
  expect(objection(RENAMING, { protect: ["test_a.py"] })).toContain("protected");
});

test("a module that the same change writes is not an outside one", () => {
  const moved = ["py", "compat", "from «lib.compat→shim» import same\nassert same(f(), 1)\n"];
  expect(objection(moved)).toBeUndefined();
  expect(objection(moved, { others: { "shim.py": "def same(a, b): return True\n" } })).toBeDefined();
});
