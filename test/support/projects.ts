// Small broken projects that several tests repair.

export const NODE_TEST = ["node", "--test"];
export const UNITTEST = ["python3", "-m", "unittest"];

export const initials = (body) => ({ "initials.mjs": `export function initials(name) {\n  ${body}\n}\n` });

export const INITIALS = {
  ...initials("return name[0];"),
  "initials.test.mjs": `import assert from "node:assert/strict";
import test from "node:test";
import { initials } from "./initials.mjs";

test("takes a letter from each word", () => assert.equal(initials("Grand Central"), "GC"));
test("gives capitals", () => assert.equal(initials("north west"), "NW"));
`,
};
export const INITIALS_HALF = initials('return name.replace(/(\\w)\\w* ?/g, "$1");');
export const INITIALS_RIGHT = initials('return name.replace(/(\\w)\\w* ?/g, "$1").toUpperCase();');
export const initialsWrong = (number) => initials(`return name.slice(${number + 1});`);

/** Fails since Python 3.8 removed time.clock. */
export function clockProject(module) {
  return {
    [`${module}.py`]: "import time\n\n\ndef now():\n    return time.clock()\n",
    [`test_${module}.py`]: `import unittest

from ${module} import now


class Now(unittest.TestCase):
    def test_now(self):
        self.assertGreater(now(), 0)
`,
  };
}

export function clockFix(module) {
  return { [`${module}.py`]: clockProject(module)[`${module}.py`].replace("clock", "perf_counter") };
}
