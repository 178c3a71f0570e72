import { filesWith, withChanges, workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { failureAt } from "./fixtures/world.ts";
import { repeatsOf } from "./repeats.ts";

/** The edits on offer for the place `next`, once a model has mended the place `first` with this text. */
async function repeats(files, message, { first: [file, line, text], next }, more = {}) {
  const language = file.endsWith(".py") ? "python" : "javascript";
  const failure = (...place) => failureAt(...place, message, { language, ...more });
  const before = workspaceOf(files);
  const made = { source: "model", lessonId: null, isForeign: false, isRepeat: false, kind: "decision", gone: [] };
  const precedent = {
    step: { ...made, failure: failure(file, line) },
    before,
    after: withChanges(before, { [file]: text }),
  };
  const now = filesWith({ start: before, changes: { [file]: text } });
  const edits = [];
  for await (const edit of repeatsOf(() => [precedent])(failure(...next), now)) edits.push(edit);
  return { edits, text: edits[0]?.changes[next[0]], swept: edits[0]?.everywhere?.(now.workspace) };
}

test("an import of the project's own is mended in every file, however each spells it", async () => {
  const files = {
    "pkg/old.py": "other = 1\n",
    "pkg/new.py": "def ratio(): ...\n",
    "pkg/a.py": "from .old import ratio\n",
    "pkg/b.py": "from .old import other, ratio as share\n",
    "pkg/sub/c.py": "from ..old import ratio\n",
    "pkg/sub/d.py": "from .old import ratio\n",
    "pkg/e.py": "try:\n    from .old import ratio\nexcept ImportError:\n    ratio = None\n",
  };
  const first = ["pkg/a.py", 1, "from .new import ratio\n"];
  const { swept } = await repeats(files, "cannot import name 'ratio' from 'pkg.old'", { first, next: ["pkg/b.py", 1] });
  expect(swept).toEqual({
    "pkg/b.py": "from .old import other\nfrom .new import ratio as share\n",
    "pkg/sub/c.py": "from ..new import ratio\n",
  });
});

test("so is a renamed export, with its uses", async () => {
  const files = {
    "sums.js": "export const total = () => 1;\n",
    "a.js": 'import { sum } from "./sums.js";\nsum();\n',
    "lib/b.js": 'import { sum } from "../sums.js";\nsum(sum());\n',
  };
  const first = ["a.js", 1, files["a.js"].replaceAll(/sum\b/g, "total")];
  const message = "The requested module './sums.js' does not provide an export named 'sum'";
  const { text } = await repeats(files, message, { first, next: ["lib/b.js", 1] });
  expect(text).toBe('import { total } from "../sums.js";\ntotal(total());\n');
});

const TEXT = { "text.py": "def clean(x): ...\n" };

test("the same line gets the same lines at its own depth, and the import that they need", async () => {
  const files = { ...TEXT, "a.py": "import os\n\nn = int(raw)\n", "b.py": "def f(raw):\n    n = int(raw)\n" };
  const first = ["a.py", 3, "import os\nfrom text import clean\n\nraw = clean(raw)\nn = int(raw)\n"];
  const { text, swept } = await repeats(files, "invalid literal", { first, next: ["b.py", 2] });
  expect(text).toBe("from text import clean\n\ndef f(raw):\n    raw = clean(raw)\n    n = int(raw)\n");
  expect(swept).toBeUndefined();
});

test("an import that was lacking is added wherever the name fails", async () => {
  const files = { ...TEXT, "a.py": "import os\n\nclean(1)\n", "b.py": "import re\n\nx = [clean(2)]\n" };
  const first = ["a.py", 3, "import os\nfrom text import clean\n\nclean(1)\n"];
  const { text } = await repeats(files, "name 'clean' is not defined", { first, next: ["b.py", 3] });
  expect(text).toBe("import re\nfrom text import clean\n\nx = [clean(2)]\n");
});

test("a line that only resembles the mended one is mended by rule", async () => {
  const files = { "a.py": "x = cart.totl(1)\n", "b.py": "print(order.totl(2, 3))\n" };
  const places = { first: ["a.py", 1, "x = cart.total(1)\n"], next: ["b.py", 1] };
  expect((await repeats(files, "'Cart' object has no attribute 'totl'", places)).text).toBe(
    "print(order.total(2, 3))\n",
  );
});

test("a wrong result has no like", async () => {
  const files = { "a.py": "x = 1 - 1\n", "b.py": "x = 1 - 1\n" };
  const places = { first: ["a.py", 1, "x = 1 + 1\n"], next: ["b.py", 1] };
  expect((await repeats(files, "assert 0 == 2", places, { category: "logic" })).edits).toEqual([]);
});
