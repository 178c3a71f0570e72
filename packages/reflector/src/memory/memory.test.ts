import { expect, test } from "vitest";
import { projects } from "../fixtures/projects.ts";

const ERROR = "AttributeError: module 'time' has no attribute 'clock'";
const CODE =
  "import time\n\nMARGIN = 0.37  # agreed with Initech\n^began = time.«clock→perf_counter»()  # for the audit\nCUSTOMER = 'Globex'\n";

test("another project recalls the changed lines alone, and the teacher all that it had", async () => {
  const { teach, teacher, pupil } = await projects();
  const { failure } = await teach(CODE, ERROR);
  const abroad = JSON.stringify(pupil.matchesOf(failure));
  expect(abroad).toContain("+began = time.perf_counter()");
  expect(abroad).not.toMatch(/MARGIN|Initech|audit|Globex/);
  expect(teacher.matchesOf(failure)[0].diff).toContain("Globex");
});

test("a secret on the changed line is in no part of the lesson", async () => {
  const { teach } = await projects();
  const { lessons } = await teach(
    "import db\n^db.«connect→open»(password='hunter2hunter2')\n",
    "AttributeError: module 'db' has no attribute 'connect'",
  );
  expect(lessons).toHaveLength(1);
  expect(JSON.stringify(lessons)).not.toContain("hunter2");
});

test("a lesson is foreign everywhere but at home", async () => {
  const { teach, offered, teacher } = await projects();
  const { ids } = await teach(CODE, ERROR);
  expect(await offered(CODE, ERROR)).toMatchObject([{ lessonId: ids[0], isForeign: true }]);
  expect(await offered(CODE, ERROR, teacher)).toMatchObject([{ lessonId: ids[0], isForeign: false }]);
});

test("the same fix in other code is the same lesson", async () => {
  const { teach } = await projects();
  const first = await teach(CODE, ERROR);
  const second = await teach("import time as t\n^print(t.«clock→perf_counter»())\n", ERROR);
  expect(second.ids).toEqual(first.ids);
});

test("the cure of a wrong result stays in its project", async () => {
  const { teach, teacher, pupil } = await projects();
  const { failure } = await teach("def half(x):\n    return x «*→/» 2\n^assert half(4) == 2\n", "AssertionError");
  expect(teacher.matchesOf(failure)).toHaveLength(1);
  expect(pupil.matchesOf(failure)).toEqual([]);
});

test("a failure that was fixed is reported when it comes back, in that project only", async () => {
  const { teach, teacher, pupil } = await projects();
  const { failure } = await teach(CODE, ERROR);
  expect(teacher.met([failure])).toEqual([]);
  teacher.fixed([failure]);
  expect(pupil.met([failure])).toEqual([]);
  expect(teacher.met([failure])).toEqual([failure]);
});
