import { withChanges, workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { diagnoseText, locator } from "../../../evaluator/src/index.ts";
import { projects } from "../fixtures/projects.ts";

/** What this edit teaches about a Python error raised through these places, outermost first. */
async function taught(files, places, error, edit, overrides = {}) {
  const workspace = workspaceOf(files);
  const frames = places.map(
    ([file, line]) => `  File "/p/${file}", line ${line}, in f\n    ${files[file].split("\n")[line - 1].trim()}\n`,
  );
  const output = `Traceback (most recent call last):\n${frames.join("")}${error}\n`;
  const failures = diagnoseText(output, { languages, workspace, locate: locator(workspace, "/p", "") });
  const { teacher } = await projects();
  const steps = [{ workspace, failures, libraries: teacher.libraries(failures), wasReplayed: overrides.wasReplayed }];
  const fix = {
    steps,
    passing: withChanges(workspace, edit),
    paths: Object.keys(edit),
    evidence: "tests",
    command: null,
  };
  return (await teacher.lessonsFrom({ ...fix, ...overrides })).lessons;
}

const added = ([{ diff }]) => diff.match(/^\+(?!\+).+/gm).map((line) => line.slice(1).trim());

const CLOCK = { "a.py": "import time\n\ndef now():\n    began = time.clock()\n    tries = 1\n    return began\n" };
const NO_CLOCK = "AttributeError: module 'time' has no attribute 'clock'";
const CLOCK_FIX = { "a.py": CLOCK["a.py"].replace("clock", "perf_counter") };

test("an edit on the very next line is left out, and the words say what to do", async () => {
  const lessons = await taught(CLOCK, [["a.py", 4]], NO_CLOCK, { "a.py": CLOCK_FIX["a.py"].replace("= 1", "= 2") });
  expect(added(lessons)).toEqual(["began = time.perf_counter()"]);
  expect(lessons[0].cause).toContain("time.clock()");
  expect(lessons[0].advice).toMatch(/^Replace .*clock.* with .*perf_counter/);
});

test("the import and the helper that a fix needs come with it", async () => {
  const text =
    "import os\nimport time\n\ndef ticks():\n    return os.times()[4]\n\ndef now():\n    began = ticks()\n    tries = 1\n    return began\n";
  const lessons = await taught(CLOCK, [["a.py", 4]], NO_CLOCK, { "a.py": text });
  expect(added(lessons)).toEqual(["import os", "def ticks():", "return os.times()[4]", "began = ticks()"]);
});

test("a failed assertion is tied to the code that its test reaches", async () => {
  const files = {
    "shop.py": "RATE = 1\nBANNER = 'a'\n\ndef price(net):\n    return net * RATE\n\ndef greet():\n    return BANNER\n",
    "test_shop.py": "from shop import price\n\ndef test_price():\n    assert price(2) == 4\n",
  };
  const edit = { "shop.py": files["shop.py"].replace("= 1", "= 2").replace("'a'", "'b'") };
  expect(added(await taught(files, [["test_shop.py", 4]], "AssertionError", edit))).toEqual(["RATE = 2"]);
});

test.for([
  ["generated tests", {}, { evidence: "generated-tests" }],
  ["a changed dependency", { "requirements.txt": "clocks==2.0\n" }, {}],
])("%s: advice and no rewrite", async ([, more, overrides]) => {
  const [plain] = await taught(CLOCK, [["a.py", 4]], NO_CLOCK, CLOCK_FIX);
  const [lesson] = await taught(CLOCK, [["a.py", 4]], NO_CLOCK, { ...CLOCK_FIX, ...more }, overrides);
  expect(plain.rewrite).toBeDefined();
  expect([lesson.rewrite, lesson.advice]).toEqual([undefined, expect.stringContaining("perf_counter")]);
});

test("a replay teaches nothing new", async () => {
  expect(await taught(CLOCK, [["a.py", 4]], NO_CLOCK, CLOCK_FIX, { wasReplayed: true })).toEqual([]);
});
