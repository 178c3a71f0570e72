import { workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { showFiles } from "./show-files.ts";

const guard = { isProtected: (path) => path.startsWith("test_") };

/** The method `step_N` is on lines 3N + 6 and 3N + 7. */
const methods = Array.from({ length: 400 }, (_, n) => `    def step_${n}(self):\n        return math.pi + ${n}\n\n`);
const MACHINE = `# A licence\nimport math\n\n\nclass Machine:\n${methods.join("")}`;

function shown(files, passages, room, hide) {
  const focus = Object.keys(files).map((path, index) => ({ path, passages: index === 0 ? passages : [] }));
  return showFiles({ workspace: workspaceOf(files), guard, focus, hide }, room);
}

function step(n, rank) {
  return { first: 3 * n + 6, last: 3 * n + 7, lines: [], rank };
}

test("a method is shown whole, under its class and the imports, and its neighbours are named", () => {
  const { text, whole } = shown({ "machine.py": MACHINE }, [step(200, 0)], 3000);
  expect(text).toContain("import math\n\n\nclass Machine:\n⋮ lines 6-605 not shown\n    def step_200(self):\n");
  expect(text).toContain("Machine.step_201 609-610");
  expect(whole).toEqual([]);
});

test.for([300, 1000, 4000])("in a room of %i the likeliest passages are kept, and the rest are not", (room) => {
  const passages = Array.from({ length: 200 }, (_, rank) => step(399 - 2 * rank, rank));
  const { text } = shown({ "machine.py": MACHINE }, passages, room);
  expect(text.length).toBeLessThanOrEqual(room);
  expect(text).toContain("def step_399(");
  expect(text).not.toContain("def step_1(");
});

test.for([400, 2000, 12_000])("a passage too long for a room of %i is cut to the lines that matter", (room) => {
  const lines = Array.from({ length: 3000 }, (_, index) => `line_${index + 1} = 0`).join("\n");
  const { text } = shown({ "big.py": lines }, [{ first: 1, last: 3000, lines: [1500, 2900], rank: 0 }], room);
  expect(text.length).toBeLessThanOrEqual(room);
  expect(text).toContain("line_1500 = 0");
  expect(text).toContain("line_2900 = 0");
});

test("small files are shown whole, with no outline", () => {
  const { text, whole } = shown({ "a.py": "x = 1\n", "test_a.py": "assert x\n" }, [], 1000);
  expect(text).toBe("a.py\n```\nx = 1\n```\n\ntest_a.py (read-only)\n```\nassert x\n```");
  expect(whole).toEqual(["a.py", "test_a.py"]);
});

test("a long docstring is cut to its start, and the likeliest function keeps the comment above it", () => {
  const prose = "    More words.\n".repeat(100);
  const text = `${"x = 0\n".repeat(2000)}# Rounds up.\ndef fit(n):\n    """Fits.\n${prose}    """\n    return n\n`;
  const excerpt = shown({ "a.py": text }, [{ first: 2002, last: 2105, lines: [], rank: 0 }], 1500).text;
  expect(excerpt).toContain('# Rounds up.\ndef fit(n):\n    """Fits.\n    More words.\n⋮ lines 2005-2103 not shown\n');
  expect(excerpt).toContain("    return n");
});

test("a window that opens inside a secret shows none of it", () => {
  const text = `${"x = 0\n".repeat(2000)}KEY = """BEGIN\n${"okapi\n".repeat(20)}END"""\ny = 1\n`;
  const hide = (all) => all.replace(/(?<=BEGIN\n)(?:okapi\n)+/, "__SECRET_1__\n");
  const excerpt = shown({ "a.py": text }, [{ first: 2015, last: 2023, lines: [], rank: 0 }], 1000, hide).text;
  expect(excerpt).toContain("y = 1");
  expect(excerpt).not.toContain("okapi");
});

const statements = (name, count) => Array.from({ length: count }, (_, n) => `    ${name}_${n} = ${n}\n`).join("");
/** `long` is on lines 2001 to 2201, and its `idle` lines are the last hundred. */
const LONG = `${"x = 0\n".repeat(2000)}def long():\n${statements("ran", 100)}${statements("idle", 100)}`;
const idle = Array.from({ length: 100 }, (_, n) => 2102 + n);

test("a function too long for its share loses what did not run, and keeps all that did", () => {
  const { text } = shown({ "a.py": LONG }, [{ first: 2001, last: 2201, lines: [2001], idle, rank: 0 }], 3200);
  expect(text).toContain(`def long():\n${statements("ran", 100)}`);
  expect(text).not.toContain("idle_99");
});

test("a window comes under its function's name", () => {
  const { text } = shown({ "a.py": LONG }, [{ first: 2001, last: 2201, lines: [2150], rank: 0 }], 600);
  expect(text).toMatch(/def long\(\):\n⋮.*idle_48 /s);
});

test("a line that is cut says so", () => {
  const files = { "a.py": `${LONG}y = "${"-".repeat(900)}"\n` };
  const { text } = shown(files, [{ first: 2202, last: 2202, lines: [], rank: 0 }], 2000);
  expect(text).toContain("--- ⋮ rest of the line not shown");
});

test("a passage that has been read is not shown twice, nor listed as missing", () => {
  const focus = [{ path: "machine.py", passages: [step(200, 0), step(7, 1)] }];
  const read = `machine.py, lines 606-608\n${methods[200]}`;
  const { text } = showFiles({ workspace: workspaceOf({ "machine.py": MACHINE }), guard, focus }, 3000, read);
  expect(text).toContain("def step_7(");
  expect(text).not.toContain("step_200");
});

test("a file whose passage finds no room is not shown by its first lines instead", () => {
  const focus = ["a.py", "b.py"].map((path, rank) => ({
    path,
    passages: [{ first: 2001, last: 2201, lines: [], rank }],
  }));
  const { text } = showFiles({ workspace: workspaceOf({ "a.py": LONG, "b.py": LONG }), guard, focus }, 1500);
  expect(text).not.toContain("x = 0");
});
