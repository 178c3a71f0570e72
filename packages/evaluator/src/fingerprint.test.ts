import { expect, test } from "vitest";
import { needs } from "../../../test/support/tools.ts";
import { diagnose, verdictOn } from "./fixtures/real.ts";

const failureOf = (file, command) => (source) => verdictOn({ [file]: source }, command).failures[0];
const python = failureOf("a.py", ["python3", "a.py"]);
const node = failureOf("a.mjs", ["node", "a.mjs"]);
const printed = (text) => diagnose(text)[0];

/** One cause in two projects, then a look-alike with another cause. */
test.for([
  [python, "int('ten')", "int('4 kg')", "float('ten')"],
  [python, "{[]: 1}", "{1, [2]}", "{{}: 1}"],
  [python, "1 + 'a'", "2 + 'b'", "1 + []"],
  [python, "import json; json.dumps({1})", "import json; json.dumps([{2}])", "import json; json.dumps(b'')"],
  [python, "b'\\xff'.decode()", "b'abc\\xe9 '.decode()", "'é'.encode('ascii')"],
  [python, "from os import a1", "import os; os.a1", "from os import a2"],
  [python, "class A: pass\nsorted([A(), A()])", "class Job: pass\nmax(Job(), Job())", "1 < 'a'"],
  [python, "class Cart: pass\nlen(Cart())", "class Deck: pass\nlen(Deck())", "len(1)"],
  [python, "class Cart: pass\nCart()[0]", "class Deck: pass\nDeck()[1]", "{}.keys()[0]"],
  [
    python,
    "import dataclasses as d\n@d.dataclass\nclass A:\n  tags: list = []",
    "import dataclasses as d\n@d.dataclass\nclass B:\n  sizes: dict = {}",
    "import dataclasses as d\n@d.dataclass\nclass B:\n  a: int = 1\n  b: int",
  ],
  [
    python,
    "class Cart:\n  def total(): pass\nCart().total()",
    "class Deck:\n  def draw(): pass\nDeck().draw()",
    "def total(a): pass\ntotal(1, 2)",
  ],
  [node, "JSON.stringify(1n)", "JSON.stringify({ id: 2n })", "1n + 1"],
  [node, "import './util'", "import './lib/dates'", "import './dates.js'"],
  [node, "class A {}; A()", "class Shop {}; Shop()", "new (() => {})()"],
  [node, "a; let a", "total; const total = 1", "total"],
  [
    printed,
    "a.ts(1,2): error TS2345: Argument of type 'Cart | undefined' is not assignable to parameter of type 'Cart'.",
    "b.ts(3,4): error TS2345: Argument of type 'Deck | undefined' is not assignable to parameter of type 'Deck'.",
    "b.ts(3,4): error TS2345: Argument of type 'string' is not assignable to parameter of type 'number'.",
  ],
  [
    printed,
    "./a.go:1:2: declared and not used: x",
    "b/c.go:3:4: declared and not used: total",
    './a.go:1:2: "os" imported and not used',
  ],
  [
    printed,
    "error[E0382]: use of moved value: `a`",
    "error[E0382]: borrow of moved value: `cart.items`",
    "error[E0384]: cannot assign twice",
  ],
  [
    printed,
    "requests.HTTPError: 404 Client Error: Not Found for url: https://example.com/a",
    "requests.HTTPError: 404 Client Error: Not Found for url: https://example.org/b?c=1",
    "requests.HTTPError: 403 Client Error: Not Found for url: https://example.com/a",
  ],
  [
    printed,
    "ValueError: cannot reshape array of size 512 into shape (3,4)",
    "ValueError: cannot reshape array of size 7 into shape (2,2,2)",
    "ValueError: axes don't match array",
  ],
])("%#: a cause has one fingerprint, and its look-alike another", ([read, ...sources], context) => {
  needs(context, "python3", "--version");
  const [first, second, other] = sources.map(read);
  expect(first.portable).toBe(true);
  expect(second.signature).toBe(first.signature);
  expect(second.fingerprint).toBe(first.fingerprint);
  expect(other.fingerprint).not.toBe(first.fingerprint);
});

test.for([
  "AssertionError: 1 != 2",
  "KeyError: 'id'",
  "IndexError: list index out of range",
  "AttributeError: 'NoneType' object has no attribute 'id'",
  "TypeError: Cannot read properties of null (reading 'id')",
  "panic: runtime error: invalid memory address or nil pointer dereference",
  "thread 'main' panicked at src/main.rs:2:5:\ncalled `Option::unwrap()` on a `None` value",
  "FAILED test_a.py::test_a - AttributeError: module 'numpy' has no attr...",
])("%s says nothing about another project", (text) => {
  expect(printed(text).portable).toBe(false);
});
