import { workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { underItsName, withoutScraps } from "./new-program.ts";

const task = (goal, files = {}) => ({
  goal,
  background: "",
  target: "solution.py",
  workspace: workspaceOf(files),
  guard: { isProtected: (path) => path in files },
});

test.for([
  ["nothing", task("Add."), "solution.py"],
  ["the task", task("Write adder.py."), "adder.py"],
  ["the tests", task("Add.", { "test_it.py": "import adder\n" }), "adder.py"],
])("a lone file that %s asked for", ([, given, path]) => {
  expect(underItsName({ "adder.py": "x = 1\n" }, given)).toEqual({ [path]: "x = 1\n" });
});

test("an agent's package is kept, and its notes and trials are not", () => {
  const program = { "solution.py": "from kit import a\n", "kit/__init__.py": "", "kit/table.json": "{}" };
  const scraps = { "NOTES.md": "Done.", "trial.py": "import solution\n" };
  expect(withoutScraps({ ...program, ...scraps }, task("Add."))).toEqual(program);
});
