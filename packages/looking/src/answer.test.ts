import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { requestIn, workspaceOf } from "@reflexion/core";
import { afterAll, describe, expect, test } from "vitest";
import { answer } from "./answer.ts";

const LONG = Array.from({ length: 900 }, (_, n) => `def step_${n}(value):\n    return value + ${n}\n`).join("\n");
const FILES = {
  "src/shop/cart.py": "import textwrap as tw\n\n\nclass Cart:\n    # Sums.\n    def total(self):\n        return 1\n",
  "src/shop/bill.py": "class Bill:\n    def total(self):\n        return 2\n\n\ndef shorten():\n    return 3\n",
  "src/shop/long.py": LONG,
  "p/a.go": "package p\n\nfunc (a A) Len() int { return 4 }\n\nfunc (b *B) Len() int { return 5 }\n",
  "key.pem": "before\nBEGIN\nhush\nEND\nafter\n",
  "one/notes.txt": "",
  "two/notes.txt": "",
};
const plain = workspaceOf(FILES);
const workspace = {
  paths: [...plain.paths, "logo.png"],
  has: (path) => path === "logo.png" || plain.has(path),
  read: plain.read,
};
const hide = (text) => text.replace(/BEGIN.*END/s, "__SECRET_1__");

async function shown(line, reach = {}, room = 5000) {
  const found = await answer(requestIn(line), { workspace, focus: [], hide, ...reach });
  return found.show(room);
}

describe("the project", () => {
  test.for([
    ["READ src/shop/cart.py", "import textwrap", "Bill"],
    ["- `READ cart.py`", "import textwrap", "Bill"],
    ["**READ** `./src/shop/cart.py` to see the sum", "import textwrap", "Bill"],
    ["READ shop.cart", "import textwrap", "Bill"],
    ["READ src/shop/long.py:301-302", "value + 100\n", "step_101"],
    ["READ long.py:302", "value + 100\n", "step_200"],
    ["READ src/shop/long.py:9000-9001", "has 2699 lines", "def"],
    ["READ src/shop/long.py", "step_0 1-2", "return"],
    ["READ src/shop/long.py:1-2000", "For the rest: READ src/shop/long.py:", "step_600"],
    ["READ src/shop/bill.py::Bill.total", "return 2", "return 3"],
    ["READ Cart.total", "# Sums.\n    def total", "return 2"],
    ["READ shop.bill.Bill.total()", "return 2", "return 1"],
    ["READ B.Len", "return 5", "return 4"],
    ["READ src/", "src/shop/bill.py", "a.go"],
    ["READ .", "p/a.go", "return"],
    ["READ notes.txt", "Name one: one/notes.txt, two/notes.txt", "```"],
    ["READ logo.png", "binary", "```"],
    ["FIND return 2", "src/shop/bill.py:3:         return 2", "cart"],
    ["FIND value +", "Some of them", "step_"],
    ["FIND ret.rn", "No line", "```"],
  ])("%s", async ([line, wanted, unwanted]) => {
    const text = await shown(line);
    expect(text).toContain(wanted);
    expect(text).not.toContain(unwanted);
    expect(text.length).toBeLessThanOrEqual(5000);
  });

  test("a name that two classes define gives both", async () => {
    expect(await shown("READ total")).toMatch(/return 1.*return 2/s);
  });

  test.for(["READ key.pem:3-3", "FIND hus"])("%s does not cut a secret loose from what marks it", async (line) => {
    expect(await shown(line)).not.toContain("hush");
  });
});

describe("installed libraries", () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "looking-")));
  const project = join(root, "project");
  afterAll(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({
    "site-packages/frames/__init__.py": "raise SystemExit('imported')\n",
    "site-packages/frames/core/base.py": "class Base:\n    def head(self):\n        return 'inherited'\n",
    "site-packages/frames/core/table.py": "class Table(Base):\n    def add(self):\n        return 'of a table'\n",
    "site-packages/frames/row.py": "class Row:\n    def add(self):\n        return 'of a row'\n",
    "project/node_modules/pad/package.json": '{"main": "lib/main.js"}',
    "project/node_modules/pad/lib/main.js": "/** Pads. */\nexports.left = function (text) {};\nthrow 1;\n",
    "project/ignored.py": "def value():\n    return 'okapi'\n",
    "project/private/index.js": "function value() { return 'okapi'; }\n",
    "outside.py": "def value():\n    return 'okapi'\n",
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  symlinkSync("../private", join(project, "node_modules/linked"));
  symlinkSync("../outside.py", join(root, "site-packages/linked.py"));

  const env = { ...process.env, PYTHONPATH: `${root}/site-packages:${root}`, NOTE: "okapi" };
  const workshop = {
    root: project,
    site: { command: ["python3"], directory: project, env },
    run: async ([program, ...words]) => spawnSync(program, words, { cwd: project, env, encoding: "utf8" }),
  };
  const inLibrary = (line, file) => shown(line, { workshop, focus: [file] }, 20_000);

  test.for([
    ["READ textwrap.shorten", "a.py", "Collapse and truncate"],
    ["READ tw.dedent", "a.py", "def dedent"],
    ["READ math.gcd", "a.py", "Greatest"],
    ["READ frames.Table.add", "a.py", "of a table"],
    ["READ frames.Table.head", "a.py", "inherited"],
    ["READ frames.Table.append", "a.py", "No source of frames defines append"],
    ["READ frames.row", "a.py", "class Row"],
    ["READ /venv/lib/site-packages/frames/row.py:3-3", "a.py", "of a row"],
    ["READ pad.left", "a.js", "/** Pads. */\nexports.left"],
    ["READ node_modules/pad/lib/main.js", "a.js", "throw 1"],
    ["READ node:path.basename", "a.js", "basename(path"],
  ])("%s", async ([line, file, wanted]) => {
    expect(await inLibrary(line, file)).toContain(wanted);
  });

  test.skipIf(spawnSync("go", ["version"]).status !== 0)("READ strings.Builder.Len", async () => {
    expect(await inLibrary("READ strings.Builder.Len", "a.go")).toContain("func (b *Builder) Len");
  });

  test.for([
    ...[
      "ignored",
      "ignored.py",
      "ignored.value",
      "outside.value",
      "../outside.py",
      `${root}/outside.py`,
      "linked.value",
    ].map((name) => [name, "a.py"]),
    ["os.environ", "a.py"],
    ...["linked.value", "node_modules/linked/index.js", "node_modules/../private/index.js", "process.env"].map(
      (name) => [name, "a.js"],
    ),
  ])("READ %s reaches nothing that is withheld", async ([name, file]) => {
    expect(await inLibrary(`READ ${name}`, file)).not.toContain("okapi");
  });
});
