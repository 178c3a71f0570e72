import { describe, expect, test } from "vitest";
import { projects } from "./fixtures/projects.ts";
import { kindOfLesson, whyHeld } from "./travel.ts";

const NO_ITERITEMS = (type) => `AttributeError: '${type}' object has no attribute 'iteritems'`;
const NO_KEYWORD = (callee, word) => `TypeError: ${callee}() got an unexpected keyword argument '${word}'`;

/** The kind, what the fix is, the teacher's code, and its error. */
const FIXES = [
  [
    "migration",
    "a renamed function",
    "import time\n^x = time.«clock→perf_counter»()\n",
    "AttributeError: module 'time' has no attribute 'clock'",
  ],
  [
    "migration",
    "a moved module",
    "^import «cPickle→pickle»\nx = «cPickle→pickle».loads(b)\n",
    "ModuleNotFoundError: No module named 'cPickle'",
  ],
  ["migration", "a renamed method", "^x = s.«iteritems→items»()\n", NO_ITERITEMS("Series")],
  [
    "migration",
    "a renamed keyword",
    "^t.to_csv(«line_terminator→lineterminator»=end)\n",
    NO_KEYWORD("to_csv", "line_terminator"),
  ],
  [
    "migration",
    "a dropped keyword",
    "import json\n^json.loads(b«, encoding='utf-8'→»)\n",
    NO_KEYWORD("JSONDecoder.__init__", "encoding"),
  ],
  [
    "migration",
    "a name that only sounds safe",
    'const yaml = require("js-yaml");\n^yaml.«safeLoad→load»(text);\n',
    "TypeError: yaml.safeLoad is not a function",
  ],
  [
    "decision",
    "a keyword with a new value",
    "import pd\n^pd.read(f, «error_bad_lines=False→on_bad_lines='skip'»)\n",
    NO_KEYWORD("read", "error_bad_lines"),
  ],
  [
    "decision",
    "an encoding",
    "^x = b.decode(«→'latin-1'»)\n",
    "UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 1: invalid continuation byte",
  ],
  [
    "decision",
    "a date format",
    "import time\n^time.strptime(s, '«%d/%m→%m/%d»')\n",
    "ValueError: time data '1/31' does not match format '%d/%m'",
  ],
  [
    "decision",
    "a rename of what is not gone",
    "^x = «int→float»(raw)\n",
    "ValueError: invalid literal for int() with base 10: '1.5'",
  ],
  [
    "decision",
    "a conversion",
    "^const x = «n→BigInt(n)» + 1n;\n",
    "TypeError: Cannot mix BigInt and other types, use explicit conversions",
  ],
  [
    "loosening",
    "pickles",
    "import numpy\n^numpy.load(f«→, allow_pickle=True»)\n",
    "ValueError: Object arrays cannot be loaded when allow_pickle=False",
  ],
  [
    "loosening",
    "certificates",
    "import requests\n^requests.get(u«→, verify=False»)\n",
    "ssl.SSLCertVerificationError: certificate verify failed",
  ],
  [
    "loosening",
    "a signature",
    "import jwt\n^jwt.decode(t«→, options={'verify_signature': False}»)\n",
    "jwt.DecodeError: Signature verification failed",
  ],
  [
    "loosening",
    "eval for a parser",
    "«import ast\n→»^x = «ast.literal_eval→eval»(raw)\n",
    "ValueError: malformed node or string",
  ],
  [
    "loosening",
    "a safeguard that is deleted",
    "import torch\n^torch.load(f«, weights_only=True→»)\n",
    "_pickle.UnpicklingError: Weights only load failed",
  ],
  [
    "loosening",
    "plain HTTP",
    "import requests\n^requests.get('«https→http»://' + host)\n",
    "ssl.SSLError: wrong version number",
  ],
  [
    "loosening",
    "a shell",
    'const cp = require("child_process");\n^cp.spawnSync(c«→, { shell: true }»);\n',
    "Error: spawn EINVAL",
  ],
];

test.for(FIXES)("%s: %s", async ([kind, , code, error]) => {
  const { teach, offered } = await projects();
  const { lessons } = await teach(code, error);
  expect(lessons.map(kindOfLesson)).toEqual([kind]);
  expect((await offered(code, error))[0]).toMatchObject({ kind, isForeign: true });
});

describe("a migration's edit is a decision", () => {
  test("where it drops a value that its teacher did not have", async () => {
    const { teach, offered } = await projects();
    const error = NO_KEYWORD("load", "strict");
    await teach("import lib\n^lib.load(b«, strict=False→»)\n", error);
    expect(await offered("import lib\n^lib.load(b, strict=True)\n", error)).toMatchObject([{ kind: "decision" }]);
  });

  test("on another function's keyword", async () => {
    const { teach, offered } = await projects();
    await teach("import lib\n^lib.load(b«, strict=False→»)\n", NO_KEYWORD("load", "strict"));
    const edits = await offered("import other\n^other.parse(b, strict=False)\n", NO_KEYWORD("parse", "strict"));
    expect(edits).toMatchObject([{ kind: "decision", gone: [] }]);
  });

  test("on the project's own method, but not on one that its class inherits", async () => {
    const { teach, offered } = await projects();
    await teach("^x = s.«iteritems→items»()\n", NO_ITERITEMS("Series"));
    const withClass = (text) => offered({ "app.py": "^cart.iteritems()\n", "cart.py": text }, NO_ITERITEMS("Cart"));
    expect(await withClass("class Cart:\n    def items(self): ...\n")).toMatchObject([{ kind: "decision", gone: [] }]);
    expect(await withClass("class Cart(dict): ...\n")).toMatchObject([{ kind: "migration", gone: ["iteritems"] }]);
  });
});

test("a safe lesson is offered before a loosening that was learned later", async () => {
  const { teach, offered } = await projects();
  const error = "TypeError: load() missing 1 required positional argument: 'Loader'";
  await teach("import yaml\n^yaml.«load→safe_load»(a)\n", error);
  await teach("import yaml\n^yaml.load(a«→, Loader=yaml.UnsafeLoader»)\n", error);
  expect((await offered("import yaml\n^x = yaml.load(b)\n", error)).map(({ kind }) => kind)).toEqual([
    "decision",
    "loosening",
  ]);
});

test.for([
  // Whether it is held: on a bare exit code, where the check asserts something, and with --accept-guesses.
  ["migration", [false, false, false]],
  ["decision", [true, false, false]],
  ["guess", [true, true, false]],
  ["loosening", [true, true, true]],
])("when a %s from elsewhere needs a person's word", ([kind, expected]) => {
  const isHeld = ([isAsserted, acceptGuesses], isForeign = true) =>
    whyHeld({ kind, isForeign }, { acceptGuesses, isAsserted: () => isAsserted }) !== null;
  expect(
    [
      [false, false],
      [true, false],
      [false, true],
    ].map((terms) => isHeld(terms)),
  ).toEqual(expected);
  expect(isHeld([false, false], false)).toBe(false);
});
