import { expect, test } from "vitest";
import { projects } from "../fixtures/projects.ts";
import { kindOfLesson } from "../travel.ts";

const CART = "class Cart:\n    def total(self, tax=0):\n        return 1\n";

test.for([
  ["a missing colon", "^if x«→:»\n    pass\n", "SyntaxError: expected ':'"],
  ["a stub that raises", "def f():\n^    «raise NotImplementedError→return 1»\n", "NotImplementedError"],
  [
    "a stub that returns nothing",
    "def f():\n    «pass→return [1]»\n^x = len(f())\n",
    "TypeError: object of type 'NoneType' has no len()",
  ],
  ["a variable", "prices = [1]\n^x = sum(«pricse→prices»)\n", "NameError: name 'pricse' is not defined"],
  ["a method", `${CART}^Cart().«totl→total»()\n`, "AttributeError: 'Cart' object has no attribute 'totl'"],
  [
    "a keyword",
    `${CART}^Cart().total(«vat→tax»=1)\n`,
    "TypeError: Cart.total() got an unexpected keyword argument 'vat'",
  ],
  [
    "an import",
    { "cart.py": CART, "app.py": "^from cart import «Crat→Cart»\n" },
    "ImportError: cannot import name 'Crat' from 'cart' (/p/cart.py)",
  ],
  ["a module", { "cart.py": CART, "app.py": "^import «crat→cart»\n" }, "ModuleNotFoundError: No module named 'crat'"],
  [
    "a function that was yet to be written",
    "«→def half(x):\n    return x / 2\n»^half(1)\n",
    "NameError: name 'half' is not defined",
  ],
  [
    "JavaScript: a stub",
    'function f() {\n^  «throw new Error("not implemented")→return 1»;\n}\n',
    "Error: not implemented",
  ],
  [
    "JavaScript: a variable",
    "const prices = [1];\n^console.log(«pricse→prices»);\n",
    "ReferenceError: pricse is not defined",
  ],
  [
    "JavaScript: a method of a class",
    "class Cart {\n  total() { return 1; }\n}\nconst cart = new Cart();\n^cart.«totl→total»();\n",
    "TypeError: cart.totl is not a function",
  ],
  [
    "JavaScript: a method of an object",
    "const cart = { total: () => 1 };\n^cart.«sum→total»();\n",
    "TypeError: cart.sum is not a function",
  ],
  [
    "JavaScript: a module's function",
    { "cart.js": "exports.total = () => 1;\n", "app.js": 'const cart = require("./cart");\n^cart.«totl→total»();\n' },
    "TypeError: cart.totl is not a function",
  ],
  [
    "JavaScript: an import",
    {
      "cart.js": "exports.total = () => 1;\n",
      "app.js": 'const { «totl→total» } = require("./cart");\n^«totl→total»();\n',
    },
    "TypeError: totl is not a function",
  ],
])("a slip is no lesson: %s", async ([, files, error]) => {
  const { teach } = await projects();
  expect(await teach(files, error)).toMatchObject({ lessons: [], wasSlip: true });
});

test("nor is a library's name that was mistyped just now", async () => {
  const { teach } = await projects();
  const code = "import json\n^json.«laods→loads»(a)\n";
  expect(
    (await teach(code, "AttributeError: module 'json' has no attribute 'laods'", { fresh: true })).lessons,
  ).toEqual([]);
});

test.for([
  ["a conversion", "^x = 'n' + «n→str(n)»\n", 'TypeError: can only concatenate str (not "int") to str'],
  [
    "a method that lists never had",
    "^x = prices.«first→pop»()\n",
    "AttributeError: 'list' object has no attribute 'first'",
  ],
  ["a built-in for a made-up name", "^x = «largest→max»(prices)\n", "NameError: name 'largest' is not defined"],
  [
    "JavaScript: a method that arrays never had",
    "^const x = prices.«first→shift»();\n",
    "TypeError: prices.first is not a function",
  ],
])("on a line that was only just written, advice only: %s", async ([, code, error]) => {
  const { teach, offered } = await projects();
  expect((await teach(code, error, { fresh: true })).lessons.map(({ rewrite }) => rewrite)).toEqual([undefined]);
  expect(await offered(code, error)).toEqual([]);
  await teach(code, error);
  expect(await offered(code, error)).not.toEqual([]);
});

test.for([
  ["import time\n^x = time.«clock→perf_counter»()\n", "AttributeError: module 'time' has no attribute 'clock'"],
  ["^x = table.«applymap→map»(f)\n", "AttributeError: 'DataFrame' object has no attribute 'applymap'"],
])("a migration travels from a new line too: %j", async ([code, error]) => {
  const { teach, offered } = await projects();
  await teach(code, error, { fresh: true });
  expect((await offered(code, error))[0]).toMatchObject({ kind: "migration" });
});

test("a slip that an earlier release stored is known for one, and never replayed", async () => {
  const { teach, offered, teacher } = await projects();
  const code = "import time\n^x = time.«clock→perf_counter»()\n";
  const error = "AttributeError: module 'time' has no attribute 'clock'";
  const [lesson] = (await (await projects()).teach(code, error)).lessons;
  const { failure } = await teach("^x = «1→2»\n", "NotImplementedError: clock");
  const stored = { ...lesson, failure: { ...failure, portable: true } };
  teacher.keep([stored]);
  expect(kindOfLesson(stored)).toBe("slip");
  expect(await offered(code, "NotImplementedError: clock")).toEqual([]);
});
