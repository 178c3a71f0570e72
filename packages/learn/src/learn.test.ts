import { open } from "@reflexion/engine";
import { expect, onTestFinished, test } from "vitest";
import { folder, git, repository, write } from "../../../test/support/folders.ts";
import { INITIALS, INITIALS_RIGHT, initials, NODE_TEST, UNITTEST } from "../../../test/support/projects.ts";
import { needs } from "../../../test/support/tools.ts";
import { learn } from "./learn.ts";

const APP = ["node", "app.mjs"];
const app = (...lines) => ({ "app.mjs": `${lines.join("\n")}\n` });
const OLD = app("const most = 1;", "console.log(__dirname);", "console.log([3].last(), most);");
const NEW = app("const most = 2;", "console.log(import.meta.dirname);", "console.log([3].at(-1), most);");
const TAUGHT = { ReferenceError: ["console.log(import.meta.dirname);"], TypeError: ["console.log([3].at(-1), most);"] };

/** `added` gives the lines that each lesson adds, by the type of its error. */
async function learnIn(directory, command, revision) {
  const home = folder({}, "home");
  const env = { ...process.env, REFLEXION_STARTERS: "off" };
  const reflexion = await open({ home, cwd: directory, env });
  onTestFinished(reflexion.close);
  const result = await learn(reflexion.context, { command, revision });
  const { lessons } = await reflexion.listLessons({ limit: 50, offset: 0 });
  const linesOf = (diff) => diff.match(/^\+(?!\+).+/gm)?.map((line) => line.slice(1).trim());
  const added = lessons.map(({ failure, diff }) => [failure.type, linesOf(diff)]);
  return { ...result, added: Object.fromEntries(added), reasons: result.skipped.map(({ reason }) => reason) };
}

function commit(root, files) {
  write(root, files);
  git(root, "add", ".");
  git(root, "commit", "-qm", "Change");
  return root;
}

test("uncommitted work teaches each cause without the edit beside it, and is left as it was", async () => {
  const root = repository(OLD);
  write(root, { ...NEW, "notes.txt": "Untracked\n" });
  const status = git(root, "status", "--porcelain");
  const { added, learned, runs } = await learnIn(root, APP);
  expect(added).toEqual(TAUGHT);
  expect([learned.length, runs]).toEqual([2, 4]);
  expect(git(root, "status", "--porcelain")).toBe(status);
});

test("an earlier commit is learned from, whatever was done since and however its files are saved", async () => {
  const saved = (files) => ({ "app.mjs": Buffer.from(`// é\n${files["app.mjs"]}`.replaceAll("\n", "\r\n"), "latin1") });
  const root = commit(commit(repository(saved(OLD)), saved(NEW)), app("throw new RangeError('later');"));
  write(root, app("throw new RangeError('uncommitted');"));
  expect((await learnIn(root, APP, "HEAD~1")).added).toEqual(TAUGHT);
});

test.for(["HEAD", "HEAD^1..topic"])("a branch of two commits is learned from as %s", async (revision) => {
  const root = repository(OLD);
  git(root, "checkout", "-qb", "topic");
  commit(commit(root, { "app.mjs": OLD["app.mjs"].replace("__dirname", "import.meta.dirname") }), NEW);
  git(root, "checkout", "-q", "-");
  commit(root, { "README.md": "Meanwhile\n" });
  git(root, "merge", "-q", "--no-edit", "topic");
  expect((await learnIn(root, APP, revision)).added).toEqual(TAUGHT);
});

test("a cure that another failure interrupts is still one lesson", async () => {
  const text = (...lines) => ({ "app.py": `${lines.join("\n\n")}\n` });
  const root = repository(text("from fractions import gcd", "import time", "time.clock()", "MOST = 1", "gcd(4, 6)"));
  write(root, text("import math", "import time", "time.monotonic()", "MOST = 2", "math.gcd(4, 6)"));
  const { added } = await learnIn(root, ["python3", "app.py"]);
  expect(added).toEqual({ ImportError: ["import math", "math.gcd(4, 6)"], AttributeError: ["time.monotonic()"] });
});

test("an error that only the new class raises is part of the cure that brought it", async () => {
  const root = repository({ "app.py": "import string\n\nnames = string.Deque()\n\nnames.push(1)\n" });
  write(root, { "app.py": "import collections\n\nnames = collections.deque()\n\nnames.append(1)\n" });
  const { lessons, added } = await learnIn(root, ["python3", "app.py"]);
  expect(lessons).toHaveLength(1);
  expect(added.AttributeError).toEqual(["import collections", "names = collections.deque()", "names.append(1)"]);
});

test("a fix that came with its test is run against that test", async () => {
  const root = commit(repository(initials("return name[0];")), { ...INITIALS, ...INITIALS_RIGHT });
  const { added } = await learnIn(root, NODE_TEST, "HEAD");
  expect(added).toEqual({ AssertionError: [expect.stringContaining("toUpperCase")] });
});

test("a weakened test teaches nothing", async () => {
  const weak = INITIALS["initials.test.mjs"].replace('"GC"', '"G"').replace('"NW"', '"n"');
  const { learned, reasons } = await learnIn(
    commit(repository(INITIALS), { "initials.test.mjs": weak }),
    NODE_TEST,
    "HEAD",
  );
  expect(learned).toEqual([]);
  expect(reasons[0]).toContain("initials.test.mjs");
});

test("a package that is gone is skipped, and what lay behind it is learned beside a test that stays red", async () => {
  const tests = (name, body) =>
    `import unittest\n\n\nclass It(unittest.TestCase):\n    def test_${name}(self):\n        ${body}\n`;
  const root = repository({
    "timer.py": "import left_pad_py\nimport time\n\nBEGAN = time.clock()\n",
    "test_timer.py": tests("timer", "import timer"),
    "test_red.py": tests("red", "self.assertEqual(1, 2)"),
  });
  write(root, { "timer.py": "import time\n\nBEGAN = time.monotonic()\n" });
  const { added, reasons } = await learnIn(root, UNITTEST);
  expect(added).toEqual({ AttributeError: ["BEGAN = time.monotonic()"] });
  expect(reasons).toEqual([expect.stringMatching(/need left.pad.py, which is not/), "It fails after the change too."]);
});

test.for([
  {
    command: ["go", "run", "."],
    settings: { "go.mod": "module app\n\ngo 1.21\n" },
    path: "main.go",
    text: 'package main\n\nimport "strings"\n\nconst most = 1\n\nfunc main() {\n\tprintln(strings.Upper("a"))\n\n\tprintln(strings.Strip("b"), most)\n}\n',
    edits: { "= 1": "= 2", Upper: "ToUpper", Strip: "TrimSpace" },
  },
  {
    command: ["cargo", "check", "--offline", "-q"],
    settings: { "Cargo.toml": '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n' },
    path: "src/main.rs",
    text: 'const MOST: usize = 1;\n\nfn main() {\n    let _ = "a".upper();\n\n    let _ = "b".size() + MOST;\n}\n',
    edits: { "= 1": "= 2", upper: "to_uppercase", "size()": "len()" },
  },
  {
    command: ["tsc", "--noEmit", "app.ts"],
    settings: {},
    path: "app.ts",
    text: 'export const most = 1;\n\n"a".upper();\n\n[most].contains(3);\n',
    edits: { "= 1": "= 2", upper: "toUpperCase", contains: "indexOf" },
  },
])("$path teaches a lesson for each compiler error", { timeout: 240_000 }, async (sample, context) => {
  const { command, settings, path, text, edits } = sample;
  needs(context, command[0], command[0] === "go" ? "version" : "--version");
  const root = repository({ ...settings, [path]: text });
  write(root, { [path]: Object.entries(edits).reduce((code, [old, now]) => code.replace(old, now), text) });
  const { lessons, added } = await learnIn(root, command);
  expect(lessons).toHaveLength(2);
  for (const lines of Object.values(added)) expect(lines).toEqual([expect.not.stringContaining("= 2")]);
});

test("a change that cures nothing says so", async () => {
  const root = commit(repository(NEW), { "README.md": "Words\n" });
  expect((await learnIn(root, APP, "HEAD")).reasons).toEqual([expect.stringContaining("passes on the old files")]);
  expect(await learnIn(root, APP)).toMatchObject({ runs: 0, reasons: [expect.stringContaining("give HEAD")] });
});

test("bad input is refused before anything runs", async () => {
  const root = repository(OLD);
  const refusal = (code) => ({ kind: "usage", code });
  for (const revision of ["absent", "--output=x", "HEAD..absent", "HEAD", "HEAD:app.mjs"]) {
    await expect(learnIn(root, APP, revision)).rejects.toMatchObject(refusal("bad-revision"));
  }
  await expect(learnIn(folder(OLD), APP)).rejects.toMatchObject(refusal("no-repository"));
  write(root, Object.fromEntries([...Array(201).keys()].map((number) => [`${number}.mjs`, "0;\n"])));
  await expect(learnIn(root, APP)).rejects.toMatchObject(refusal("change-too-large"));
});
