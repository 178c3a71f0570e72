import { expect, test } from "vitest";
import { advised } from "../../../../test/support/advice.ts";
import { folder } from "../../../../test/support/folders.ts";
import { needs } from "../../../../test/support/tools.ts";
import { toolchainSource } from "./source.ts";

test.for([
  [["ruff", "check", "--select", "F", "src"]],
  [["sh", "-c", "echo linting && ruff check --select F --output-format=concise src"]],
])("Ruff's fixes for one rule are made in the files that %j checks", async ([command], context) => {
  needs(context, "ruff", "--version");
  const root = folder({
    "src/a.py":
      '\uFEFFprint("é😀", f"a")\r\nimport os\r\nimport sys, json\r\n\r\n\r\ndef f():\r\n    y = 1\r\n    return sys\r\n',
    "src/b.py": "import re\nB = 1\n",
    "unchecked.py": "import re\n",
  });
  const { editsAt, offersAt, asked } = await advised(context, toolchainSource, root, command);
  expect(await offersAt("src/a.py:1")).toEqual(['migration: print("é😀", "a")']);
  expect((await editsAt("src/a.py:2"))[0].changes).toEqual({
    "src/a.py": 'print("é😀", f"a")\nimport sys\n\n\ndef f():\n    y = 1\n    return sys\n',
    "src/b.py": "B = 1\n",
  });
  expect((await editsAt("src/a.py:7")).map(({ origin }) => origin.kind)).toEqual(["guess"]);
  expect(asked).toHaveLength(1);
});

test.for([[["eslint", "--format", "stylish", "."]], [["sh", "-c", "eslint . && echo done"]]])(
  "ESLint's fixes are migrations and its suggestions guesses, under %j",
  async ([command], context) => {
    needs(context, "eslint", "--version");
    const rules = { "prefer-const": "error", eqeqeq: "error", "no-empty": "error", semi: "warn" };
    const root = folder({
      "eslint.config.mjs": `export default [{ rules: ${JSON.stringify(rules)} }];\n`,
      "a.mjs": "\uFEFF// é😀\r\nlet a = 1\r\nlet b = 2\r\nexport const c = a == b\r\nif (c) {}\r\n",
    });
    const { offersAt } = await advised(context, toolchainSource, root, command);
    expect(await offersAt("a.mjs:2")).toEqual(["migration: const a = 1 | const b = 2", "migration: const a = 1"]);
    expect(await offersAt("a.mjs:4")).toEqual(["guess: export const c = a === b"]);
    expect(await offersAt("a.mjs:5")).toEqual([]);
  },
);
