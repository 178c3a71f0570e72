import { workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { languages } from "../../languages/src/index.ts";
import { findFocus } from "./focus.ts";

const others = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`src/other${n}.py`, "VALUE = 1\n"]));

function focusOn(files, failure) {
  const frames = [{ file: failure.file, line: failure.line, own: true }];
  return findFocus(
    workspaceOf({ ...others, ...files }),
    { failures: [{ frames, ...failure }], wanted: [], named: [] },
    languages,
  );
}

test("a failed assertion leads through the test's imports to the definition that it calls", () => {
  const files = {
    "tests/test_cart.py": "from shop import total\n\ndef test_total():\n    assert total([1]) == 1\n",
    "src/shop/__init__.py": "from .cart import total\n",
    "src/shop/cart.py": "import math\n\n\ndef total(prices):\n    return 0\n",
  };
  expect(focusOn(files, { file: "tests/test_cart.py", line: 4, message: "assert 0 == 1", portable: false })).toEqual([
    { path: "tests/test_cart.py", lines: [4, 3] },
    { path: "src/shop/cart.py", lines: [4] },
    { path: "src/shop/__init__.py", lines: [] },
  ]);
});

test("a name in the error leads to a definition that nothing imports", () => {
  const files = { "main.py": "plugin.start\n", "plugins/mail.py": "\nclass Mailer:\n    pass\n" };
  const failure = { file: "main.py", line: 1, message: "'Mailer' object has no attribute 'start'", portable: true };
  expect(focusOn(files, failure)).toContainEqual({ path: "plugins/mail.py", lines: [2] });
});
