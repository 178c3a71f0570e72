import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { folder, read } from "./support/folders.ts";
import { needs } from "./support/tools.ts";
import { ROLES, user } from "./support/user.ts";

const block = (code) => `\`\`\`\n${code}\n\`\`\``;
const DOUBLE = "def double(n):\n    return 2 * n";
const WRONG = "def double(n):\n    return n + 2";

const PYTHON_TESTS = {
  "plain assertions": "from solution import double\nassert double(2) == 4\nassert double(5) == 10\n",
  unittest:
    "import unittest\nfrom solution import double\nclass Double(unittest.TestCase):\n    def test_it(self):\n        self.assertEqual(double(5), 10)\n",
  pytest: "from solution import double\ndef test_it():\n    assert double(5) == 10\n",
};

test.for(Object.keys(PYTHON_TESTS))(
  "a Python program is held to %s, and an early exit is no pass",
  async (kind, context) => {
    if (kind === "pytest") needs(context, "python3", "-m", "pytest", "--version");
    const { run } = await user({ coder: [block(WRONG), block("import os\nos._exit(0)"), block(DOUBLE)] });
    const root = folder({ "test_double.py": PYTHON_TESTS[kind] });
    const { json } = await run(root, "Write double(n).", "--tests", "test_double.py");
    expect(json).toMatchObject({ outcome: "solved", evidence: "tests", attempts: 3, code: `${DOUBLE}\n` });
    expect(read(root, "solution.py")).toBe(`${DOUBLE}\n`);
  },
);

test.for([
  'import test from "node:test";\ntest("doubles", () => assert.equal(double(5), 10));',
  "assert.equal(double(5), 10);",
])("JavaScript is inferred from the tests: %s", async (body) => {
  const right = "export const double = (n) => 2 * n;";
  const { run } = await user({ coder: [block(`${right}\nprocess.exit(0);`), block(right)] });
  const root = folder({
    "double.test.mjs": `import assert from "node:assert";\nimport { double } from "./twice.mjs";\n${body}`,
  });
  const { json } = await run(
    root,
    "Write double(n).",
    "--tests",
    "double.test.mjs",
    "--out",
    "lib",
    "--file",
    "twice.mjs",
  );
  expect(json).toMatchObject({ outcome: "solved", attempts: 2 });
  expect(read(root, "lib/twice.mjs")).toBe(`${right}\n`);
});

test("with no tests the planner writes them first, and the evidence is called weaker", async () => {
  const { run, models } = await user({
    planner: [block(`${DOUBLE}\nassert double(5) == 10`), "Multiply."],
    coder: [block(WRONG), block(DOUBLE)],
  });
  const { json, stderr } = await run(folder(), "Write double(n).");
  expect(json).toMatchObject({ evidence: "generated-tests", attempts: 2 });
  expect(models.requests[0].model).toBe("planner");
  expect(models.prompts("coder")[0]).toMatch(/assert double\(5\) == 10[\s\S]*Multiply\./);
  expect(stderr).toContain("weaker evidence");
});

test("with --no-tests it only has to run, and standard output is what it printed", async () => {
  const { reflexion } = await user({ coder: [block("print(greeting)"), block('print("hello")')] });
  const { code, stdout } = await reflexion(folder(), "run", "Greet.", "--no-tests", ...ROLES);
  expect([code, stdout]).toEqual([0, "hello\n"]);
});

test("an unsolved run gives its best candidate and writes no file", async () => {
  const { run } = await user({ coder: [block(WRONG), block("def double(n:")] });
  const root = folder({ "tests.py": PYTHON_TESTS["plain assertions"] });
  const { code, json } = await run(root, "Write double(n).", "--tests", "tests.py", "--attempts", "2");
  expect([code, json.code, json.failure.category]).toEqual([1, `${WRONG}\n`, "syntax"]);
  expect(existsSync(join(root, "solution.py"))).toBe(false);
});

test("the palindrome example can be run twice, and undo brings back what --force replaced", async () => {
  const tests = fileURLToPath(new URL("../examples/palindrome/test_palindrome.py", import.meta.url));
  const solution =
    "def is_palindrome(text):\n    kept = [c for c in text.lower() if c.isalnum()]\n    return kept == kept[::-1]";
  const { run, reflexion } = await user({ coder: [block(solution)] });
  const root = folder({ "solution.py": "# mine\n" });
  expect((await run(root, "Write it.", "--tests", tests)).json.error.code).toBe("file-exists");
  expect((await run(root, "Write it.", "--tests", tests, "--force")).json.outcome).toBe("solved");
  expect((await run(root, "Write it.", "--tests", tests, "--force")).json.outcome).toBe("solved");
  await reflexion(root, "undo");
  await reflexion(root, "undo");
  expect(read(root, "solution.py")).toBe("# mine\n");
});

const named = (files) =>
  Object.entries(files)
    .map(([path, text]) => `${path}\n${block(text)}`)
    .join("\n\n");
const PACKAGE = { "maths/__init__.py": "from .twice import double", "maths/twice.py": DOUBLE };
const PACKAGE_TESTS = { "test_maths.py": "from maths import double\nassert double(5) == 10\n" };

test("a package is written whole, and mended one file at a time", async () => {
  const { run } = await user({ coder: [named({ ...PACKAGE, "maths/twice.py": WRONG }), block(DOUBLE)] });
  const root = folder(PACKAGE_TESTS);
  const { json } = await run(root, "Write the package maths.", "--tests", "test_maths.py");
  expect(json).toMatchObject({
    outcome: "solved",
    attempts: 2,
    changedFiles: Object.keys(PACKAGE),
    code: `${DOUBLE}\n`,
  });
  expect(read(root, "maths/twice.py")).toBe(`${DOUBLE}\n`);
});

test("a file of the package that exists is replaced only with --force", async () => {
  const { run } = await user({ coder: [named(PACKAGE)] });
  const root = folder({ ...PACKAGE_TESTS, "maths/twice.py": "# Mine.\n" });
  const { json } = await run(root, "Write the package maths.", "--tests", "test_maths.py");
  expect(json).toMatchObject({ applied: false, reason: expect.stringContaining("--force") });
  expect(read(root, "maths/twice.py")).toBe("# Mine.\n");
  await run(root, "Write the package maths.", "--tests", "test_maths.py", "--force");
  expect(read(root, "maths/twice.py")).toBe(`${DOUBLE}\n`);
});

test("one file under a name that nothing asked for is the program", async () => {
  const { run } = await user({ coder: [named({ "doubling.py": DOUBLE })] });
  const { json } = await run(folder({}), "Write double(n).", "--no-tests");
  expect(json).toMatchObject({ attempts: 1, changedFiles: ["solution.py"] });
});

test("a Go program may have several files", async (context) => {
  needs(context, "go", "version");
  const files = {
    "solution.go": "package main\n\nfunc main() { greet() }",
    "greet.go": "package main\n\nfunc greet() {}",
  };
  const { run } = await user({ coder: [named(files)] });
  const { json } = await run(folder({}), "Greet.", "--lang", "go", "--no-tests");
  expect(json).toMatchObject({ outcome: "solved", attempts: 1, changedFiles: ["greet.go", "solution.go"] });
});

const REPORTER = `import os
os.mkdir("charts")
os.symlink("sales.csv", "link.csv")
open("charts/a.png", "wb").write(bytes([0, 255]))
open("total.txt", "w").write(open("sales.csv").read().strip())
open("sales.csv", "w").write("spoiled")`;

test.for([["--no-tests"], ["--check", "python3 solution.py && test -s total.txt"]])(
  "with %s, what the program wrote is kept, and undo takes it back",
  async (check) => {
    const { run, reflexion } = await user({ coder: [block(`open("stale.txt", "w")\n1 / 0`), block(REPORTER)] });
    const root = folder({ "sales.csv": "7\n" });
    const { json } = await run(root, "Report.", "--input", "sales.csv", ...check);
    expect(json).toMatchObject({ changedFiles: ["solution.py"], outputs: ["charts/a.png", "total.txt"] });
    expect([...readFileSync(join(root, "charts/a.png"))]).toEqual([0, 255]);
    expect([read(root, "total.txt"), read(root, "sales.csv")]).toEqual(["7", "7\n"]);
    await reflexion(root, "undo");
    expect(readdirSync(root).filter((name) => name !== ".git")).toEqual(["sales.csv"]);
  },
);

test("an output replaces a file only with --force", async () => {
  const { run } = await user({ coder: [block('open("total.txt", "w").write("new")')] });
  const root = folder({ "total.txt": "mine" });
  expect((await run(root, "Report.", "--no-tests")).json).toMatchObject({ outcome: "solved", outputs: [] });
  expect(read(root, "total.txt")).toBe("mine");
  expect((await run(root, "Report.", "--no-tests", "--force", "--file", "b.py")).json.outputs).toEqual(["total.txt"]);
  expect(read(root, "total.txt")).toBe("new");
});
