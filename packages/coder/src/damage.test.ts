import { workspaceOf } from "@reflexion/core";
import { describe, expect, test } from "vitest";
import { applyReply } from "./apply.ts";
import { readReply } from "./reply.ts";

function apply(reply, files, more = {}) {
  const paths = Object.keys(files);
  const guard = { isProtected: () => false, objection: () => undefined };
  const focus = paths.map((path) => ({ path, lines: [] }));
  const context = {
    workspace: workspaceOf(files),
    guard,
    target: null,
    focus,
    failures: [],
    wasSeen: () => true,
    ...more,
  };
  const outcome = applyReply(readReply(reply, paths), context);
  return outcome.changes ?? outcome.reason;
}

const block = (path, text) => `\n\n${path}\n\`\`\`\n${text.trimEnd()}\n\`\`\`\n`;
const edit = (path, search, replace) => block(path, `<<<<<<< SEARCH\n${search}\n=======\n${replace}\n>>>>>>> REPLACE`);

const WRONG = "def area(w, h):\n    return w + h\n";
const RIGHT = "def area(w, h):\n    return w * h\n";
const SIDE = "\n\ndef side(a):\n    return a**0.5\n";
const MAIN = '\n\nif __name__ == "__main__":\n    print(area(1, 2))\n';
const BOX =
  "class Box:\n    depth = 1\n\n    def top(self):\n        return 0\n\n    def end(self):\n        return 2\n";
const JS_BOX = "export class Box {\n  top() {\n    return 0;\n  }\n\n  end() {\n    return 2;\n  }\n}\n";
const GO = "package p\n\nfunc (a A) N() int {\n\treturn 2\n}\n\nfunc (b B) N() int {\n\treturn 0\n}\n";
const RUST = "struct A;\n\nimpl A {\n    fn top(&self) -> u8 {\n        return 0;\n    }\n\n    fn end(&self) {}\n}\n";

describe("a lone function takes the place of its namesake", () => {
  test.for([
    ["beside another", "a.py", WRONG + SIDE, RIGHT, RIGHT + SIDE],
    ["under a licence", "a.py", `# Licence.\n\n${WRONG}`, RIGHT, `# Licence.\n\n${RIGHT}`],
    ["above a script", "a.py", WRONG + MAIN, RIGHT, RIGHT + MAIN],
    [
      "under its import",
      "a.py",
      "import os\n\n\ndef f():\n    return os.a\n",
      "def f():\n    return os.b",
      "import os\n\n\ndef f():\n    return os.b\n",
    ],
    [
      "with a new import and a helper",
      "a.py",
      `"""Doc."""\n\n\n# Why.\n${WRONG}${SIDE}`,
      `import math\n\ndef one():\n    return 1\n\n${RIGHT}`,
      `"""Doc."""\nimport math\n\n\ndef one():\n    return 1\n\n\n# Why.\n${RIGHT}${SIDE}`,
    ],
  ])("%s", ([, path, before, given, after]) => {
    expect(apply(block(path, given), { [path]: before })).toEqual({ [path]: after });
  });

  test.for([
    ["a.py", BOX, "def top(self):\n    return 1"],
    ["a.py", BOX, "    def top(self):\n        return 1"],
    ["a.py", BOX, "class Box:\n    def top(self):\n        return 1"],
    ["a.js", JS_BOX, "top() {\n  return 1;\n}"],
    ["a.js", JS_BOX, "export class Box {\n  top() {\n    return 1;\n  }\n}"],
    ["a.go", GO, "func (b B) N() int {\n    return 1\n}"],
    ["a.rs", RUST, "fn top(&self) -> u8 {\n    return 1;\n}"],
  ])("as a method in %s: %#", ([path, before, given]) => {
    expect(apply(block(path, given), { [path]: before })).toEqual({ [path]: before.replace("return 0", "return 1") });
  });

  test("in a file that was shown in part, only if the function was shown whole", () => {
    const after = (seen) =>
      apply(block("a.py", RIGHT), { "a.py": WRONG + SIDE }, { wasSeen: (_, text) => seen.includes(text) });
    expect(after(WRONG)).toEqual({ "a.py": RIGHT + SIDE });
    expect(after("def area(w, h):")).toContain("did not see the whole");
  });
});

describe("a block that is not the whole file is refused", () => {
  test.for([
    ["one changed line", "a.py", WRONG, "return w * h", "leaves out area"],
    ["a function without its decorator", "a.py", `@cache\n${WRONG}${SIDE}`, RIGHT, "leaves out side"],
    [
      "a function without its export",
      "a.js",
      "export function f() {}\nexport const n = 1;\n",
      "function f(a) {}",
      "leaves out n",
    ],
    [
      "a method of two classes",
      "a.py",
      BOX + BOX.replace("Box", "Bag"),
      "def top(self):\n    return 1",
      "leaves out Box",
    ],
    [
      "a class with a new field and one method",
      "a.py",
      BOX,
      "class Box:\n    n = 2\n    def top(self):\n        return 1",
      "Box.end",
    ],
    [
      "a function with another import of the same name",
      "a.py",
      `from a import f\n${WRONG}${SIDE}`,
      `from b import f\n${RIGHT}`,
      "leaves out side",
    ],
    ["a file with an open bracket", "a.py", WRONG + SIDE, `x = (\n${RIGHT}${SIDE}`, "would not parse"],
    ["a line of a script", "a.py", "start()\nwork(1)\nstop()\n", "work(2)", "the statement at line 1"],
    ["a line of settings", "a.toml", "[a]\nb = 1\nc = 2\n", "b = 2", "half of the file"],
    ["nothing", "notes.md", "Words.\n", "", "half of the file"],
    ["a diff", "notes.md", "one\ntwo\n", "@@ -1,2 +1,2 @@\n-one\n+1\n two", "would be written"],
    ["other markers", "notes.md", "one\n", "<<<<<<< ORIGINAL\none\n=======\n1\n>>>>>>> UPDATED", "would be written"],
  ])("%s", ([, path, before, given, words]) => {
    expect(apply(block(path, given), { [path]: before })).toContain(words);
  });
});

test("a whole file may leave out the statement that fails, and no other", () => {
  const files = { "a.py": `import lib\n\nlib.setup()\n${WRONG}` };
  const failures = [{ file: "a.py", line: 3 }];
  expect(apply(block("a.py", `import lib\n${WRONG}`), files, { failures })).toEqual({ "a.py": `import lib\n${WRONG}` });
  expect(apply(block("a.py", `import lib\n${WRONG}`), files)).toContain("the statement at line 3");
  expect(apply(block("a.py", `setup()\n${RIGHT}`), { "a.py": `setup()\n${WRONG}${MAIN}` })["a.py"]).toContain(MAIN);
});

test("a quoted line is no file", () => {
  const files = { "a.py": WRONG, "cli.py": `from a import area${MAIN}` };
  const quote = "It is called in `cli.py`:\n```python\nprint(area(1, 2))\n```";
  expect(apply(quote + block("a.py", RIGHT), files)).toEqual({ "a.py": RIGHT });
  expect(apply(quote, files)).toContain("no code block that changes");
});

describe("a definition", () => {
  const removal = edit("a.py", SIDE.trim(), "");
  test.for([
    ["by an edit", removal],
    ["by a block, in so many words", `I removed the unused \`side\`.${block("a.py", WRONG)}`],
  ])("that nothing uses may go %s", ([, reply]) => {
    expect(apply(reply, { "a.py": WRONG + SIDE, "b.py": "side = 1\nprint(side, other.side)\n" })["a.py"].trim()).toBe(
      WRONG.trim(),
    );
  });

  test("stays when the reply only mentions its name", () => {
    const reply = `Drop the sum, and multiply one side by the other.${block("a.py", RIGHT)}`;
    expect(apply(reply, { "a.py": WRONG + SIDE })).toEqual({ "a.py": RIGHT + SIDE });
  });

  test("that is private goes with its last use", () => {
    const before = "def _add(a, b):\n    return a + b\n\n\ndef area(w, h):\n    return _add(w, h)\n";
    expect(apply(block("a.py", RIGHT), { "a.py": before })).toEqual({ "a.py": RIGHT });
  });

  test.for([
    "from a import side\n",
    "import a\na.side(1)\n",
    "import a as b\nb.side(1)\n",
    "from a import *\nside(1)\n",
  ])("stays while another file has %j", (user) =>
    expect(apply(removal, { "a.py": WRONG + SIDE, "b.py": user })).toMatch(/side would be gone, and b.py:\d/),
  );

  test.for([
    [{ "a.py": "N = 1\n\n\ndef f():\n    return N\n" }, "N = 1"],
    [{ "p/a.py": "N = 1\nM = 2\n", "p/__init__.py": "", "b.py": "from p import a\nprint(a.N)\n" }, "N = 1"],
    [{ "a.py": BOX, "b.py": "from a import Box\nBox().end()\n" }, "    def end(self):\n        return 2"],
    [{ "a.js": "export const n = 1;\n", "b.js": 'import { n } from "./a.js";\n' }, "export const n = 1;"],
    [{ "a.go": "package p\n\nfunc f() {}\n", "b.go": "package p\n\nfunc g() { f() }\n" }, "func f() {}"],
  ])("stays while it is used: %j", ([files, lines]) => {
    expect(apply(edit(Object.keys(files)[0], lines, ""), files)).toContain("still uses it");
  });

  test.for([
    [
      "with its users",
      { "a.py": "N = 1\n", "b.py": "from a import N\n" },
      edit("a.py", "N", "M") + edit("b.py", "N", "M"),
    ],
    ["for an import", { "a.py": "N = 1\n", "b.py": "from a import N\n" }, edit("a.py", "N = 1", "from c import N")],
    ["for the built-in that it hid", { "a.py": "sum = 0\nprint(sum([1]))\n" }, edit("a.py", "sum = 0", "")],
    [
      "for the method that it overrode",
      { "a.py": "class A(dict):\n    n = 1\n    def get(self): pass\nA().get()\n" },
      edit("a.py", "    def get(self): pass", ""),
    ],
  ])("may go %s", ([, files, reply]) => {
    expect(apply(reply, files)).toHaveProperty(["a.py"]);
  });
});

describe("every changed file must parse", () => {
  test.for([
    ["a.py", "x = f(1)\n", "x = f(1", "would not parse"],
    ["a.py", "x = 1\n", "x = “1”", "would not parse"],
    ["a.py", "x = 1\n", "if x:\nx = 2", "wrongly indented"],
    ["a.py", "x = 1\n", "x = 1\n  y = 2", "line 2 would be wrongly indented"],
    ["a.py", "x = 1\n", "if x:\n    x = 2\n  else:\n    x = 3", "line 3 would be wrongly indented"],
    ["a.py", "x = 1\n", "if x:\n\tx = 2\n        y = 3", "line 3 would be wrongly indented"],
    ["a.js", "f();\n", "function g() {\n  f();", "would not parse"],
    ["a.rs", "fn f() {}\n", "fn f() { let a = 1 let b = 2; }", "would not parse"],
    ["a.json", '{"a": 1}\n', '{"a": 1,}', "would not be JSON"],
  ])("%s: %j to %j", ([path, before, after, words]) => {
    expect(apply(edit(path, before.trim(), after), { [path]: before })).toContain(words);
  });

  test.for([
    ["a.js", "const a = 1 |> f;\n", "const a = 1 |> f |> g;"],
    ["tsconfig.json", "{} // why\n", '{"a": 1} // why'],
    ["a.rs", "fn f() {}\n", "fn f() { matches!(x, Some(n) if n > 1); }"],
    ["a.py", "x = 1\n", 'x = "é"; y = (1,\n 2)\nif x: pass\nelse:\n  # no\n    z = """\n a"""'],
  ])("but valid code passes: %s", ([path, before, after]) => {
    expect(apply(edit(path, before.trim(), after), { [path]: before })).toEqual({ [path]: `${after}\n` });
  });
});

describe("an edit", () => {
  test("may be drawn with dashes and pluses", () => {
    const reply = block("a.py", "------- SEARCH\n    return w + h\n=======\n    return w * h\n+++++++ REPLACE");
    expect(apply(reply, { "a.py": WRONG })).toEqual({ "a.py": RIGHT });
  });

  test.for(["Averages\n========", "Summary\n======="])("may hold the heading %j", (heading) => {
    const files = { "a.md": `${heading}\nOld.\n` };
    expect(apply(edit("a.md", `${heading}\nOld.`, `${heading}\nNew.`), files)).toEqual({
      "a.md": `${heading}\nNew.\n`,
    });
    expect(apply(edit("a.md", `${heading}\nMisquoted.`, "New."), files)).toContain("which line of = signs");
  });

  test.for([
    [
      "a.js",
      "if (a) {\n\tb();\n}\n",
      "    b();",
      "    if (c) {\n        b();\n    }",
      "if (a) {\n\tif (c) {\n\t\tb();\n\t}\n}\n",
    ],
    ["a.js", "if (a) {\n\tb();\n}\n", "\tb();", "  c(`\n  text`);", "if (a) {\n\tc(`\n  text`);\n}\n"],
    ["a.py", "if a:\n  b()\n", "\tb()", "\tif c:\n\t\tb()", "if a:\n  if c:\n    b()\n"],
    ["a.py", "if a:\n    if b:\n        c()\n", "    c()", "    c()\nd()", "if a:\n    if b:\n        c()\n    d()\n"],
    ["Makefile", "all:\n\tone\n", "\tone", "\tone\n    two", "all:\n\tone\n\ttwo\n"],
    ["Makefile", "all:\n    one\n", "    one", "\tone", "all:\n\tone\n"],
  ])("keeps the indentation of %s: %j", ([path, before, search, replace, after]) => {
    expect(apply(edit(path, search, replace), { [path]: before })).toEqual({ [path]: after });
  });
});

describe("a path that is nearly right makes no second copy", () => {
  const files = { "src/shapes/area.py": WRONG };
  test.for(["area.py", "shapes/area.py", "./area.py"])("%s", (path) => {
    expect(apply(block(path, RIGHT), files)).toEqual({ "src/shapes/area.py": RIGHT });
  });

  test.for([
    ["lib/area.py", RIGHT],
    ["area.py", "OTHER = 1"],
  ])("%s is asked about, and ./ insists", ([path, text]) => {
    expect(apply(block(path, text), files)).toContain("there is src/shapes/area.py");
    expect(apply(block(`./${path}`, text), files)).toHaveProperty([path]);
  });
});

test("a repeated file changes its last newline only where the check speaks of one", () => {
  const failures = [{ message: "W292 no newline at end of file" }];
  const guard = { isProtected: () => true };
  expect(apply(block("test_a.py", "n = 1"), { "test_a.py": "n = 1" }, { guard })).toEqual({});
  expect(apply(block("test_a.py", "n = 1"), { "test_a.py": "n = 1" }, { guard, failures })).toEqual({
    "test_a.py": "n = 1\n",
  });
  expect(apply(block("v.txt", "1.2"), { "v.txt": "1.2\n" }, { failures })).toEqual({ "v.txt": "1.2" });
});

test.for([
  ["a.py", "rows = [1]\nprint(rows)\n", "rows = [2]\nprint(max(row for row in rows))\n"],
  ["a.py", "rows = [1]\nprint(rows)\n", "rows = [2]\nprint(sorted(rows, key=lambda row: -row))\n"],
  ["a.js", "const rows = [1];\nconsole.log(rows);\n", "const rows = [2];\nconsole.log(rows.map(row => -row));\n"],
])("a script's last line stays last, though it has a variable of its own: %s %#", ([path, before, after]) => {
  expect(apply(block(path, after), { [path]: before })).toEqual({ [path]: after });
});
