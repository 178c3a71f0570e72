import { workspaceOf } from "@reflexion/core";
import { describe, expect, test } from "vitest";
import { applyReply } from "./apply.ts";
import { coder } from "./coder.ts";
import { readReply } from "./reply.ts";
import { simplified } from "./small-model.ts";

const AREA = "def area(w, h):\n    return w + h\n";
const FIXED = "def area(w, h):\n    return w * h\n";
const FILES = {
  "shapes/area.py": AREA,
  "shapes/units.py": "INCH = 2.54\n",
  "test_area.py": "assert area(2, 3) == 6\n",
};
const guard = { isProtected: (path) => path.startsWith("test_"), objection: () => undefined };

function apply(reply, files = FILES) {
  const paths = Object.keys(files);
  const context = {
    workspace: workspaceOf(files),
    guard,
    target: null,
    focus: paths.map((path) => ({ path })),
  };
  return applyReply(readReply(reply, paths), { ...context, failures: [], wasSeen: () => true, isNewProgram: false });
}

const edit = (search, replace) => `<<<<<<< SEARCH\n${search}\n=======\n${replace}\n>>>>>>> REPLACE`;

describe("a reply is understood", () => {
  test.for(
    Object.entries({
      "with a bold path": `**shapes/area.py**\n\`\`\`python\n${FIXED}\`\`\``,
      "with a lead-in": `Here is the new \`shapes/area.py\`:\n\n\`\`\`\n${FIXED}\`\`\``,
      "with the path in the fence": `\`\`\`python:./shapes/area.py\n${FIXED}\`\`\``,
      "with the path inside the block": `\`\`\`\nshapes/area.py\n${FIXED}\`\`\``,
      "with no path, by the lines that it shares": `\`\`\`python\n${FIXED}\`\`\`\nIt prints:\n\`\`\`text\n6\n\`\`\``,
      "inside a list": `1. shapes/area.py\n   \`\`\`python\n${FIXED.replace(/^(?=.)/gm, "   ")}   \`\`\``,
      "as bare code": FIXED,
      "as edits with no fence": `Wrong operator.\n\nshapes/area.py\n${edit("    return w + h", "    return w * h")}`,
      "as edits with the wrong indentation": `\`\`\`\n${edit("return w + h", "return w * h")}\n\`\`\``,
      "as an edit of part of a line": `shapes/area.py\n\`\`\`\n${edit("w + h", "w * h")}\n\`\`\``,
    }),
  )("%s", ([, reply]) => {
    expect(apply(reply)).toEqual({ changes: { "shapes/area.py": FIXED } });
  });

  test("with a fenced example in a docstring", () => {
    const code = `"""\n\`\`\`python\narea(1, 2)\n\`\`\`\n"""\n${FIXED}`;
    expect(apply(`shapes/area.py\n\`\`\`python\n${code}\`\`\``).changes["shapes/area.py"]).toBe(code);
  });

  test("and its cause is the prose before the first path", () => {
    expect(readReply("It adds where it should multiply.\n\nshapes/area.py\n```\nx\n```", []).cause).toBe(
      "It adds where it should multiply.",
    );
  });
});

describe("a reply is refused whole", () => {
  const good = `shapes/units.py\n\`\`\`\nINCH = 1\n\`\`\`\n`;
  test.for([
    ["I cannot tell.", "no code block"],
    [`${good}shapes/area.py\n\`\`\`\n${FIXED}`, "never closed"],
    [`${good}shapes/area.py\n\`\`\`\n# ... existing code ...\n${FIXED}\`\`\``, "placeholder"],
    [`${good}shapes/../../up.py\n\`\`\`\nx\n\`\`\``, "outside the project"],
    [`${good}/etc/hosts\n\`\`\`\nx\n\`\`\``, "outside the project"],
    [`${good}sub/.GIT/config\n\`\`\`\nx\n\`\`\``, "under .git"],
    [`${good}shapes/area.py\n\`\`\`\n${edit("    return w - h", "x")}\n\`\`\``, "    return w + h"],
    [`${good}shapes/area.py\n\`\`\`\n<<<<<<< SEARCH\nx\n=======\ny\n\`\`\``, "lacks its"],
  ])("%j: %s", ([reply, words]) => {
    expect(apply(reply)).toEqual({ reason: expect.stringContaining(words), paths: expect.any(Array) });
  });

  test("when SEARCH fits two places", () => {
    expect(apply(`a.py\n\`\`\`\n${edit("x = 1", "x = 2")}\n\`\`\``, { "a.py": "x = 1\nx = 1\n" }).reason).toContain(
      "2 places",
    );
  });
});

test("a test that is repeated beside the fix is left alone, and one that is changed is not", () => {
  const reply = (assertion) => `shapes/area.py\n\`\`\`\n${FIXED}\`\`\`\ntest_area.py\n\`\`\`\n\n${assertion}\n\`\`\``;
  expect(apply(reply("assert area(2, 3) == 6")).changes).toEqual({ "shapes/area.py": FIXED });
  expect(apply(reply("assert area(2, 3) == 5")).changes).toHaveProperty(["test_area.py"]);
});

test("the words that lead into the code are no part of the cause", () => {
  expect(readReply(`It adds.\n\nHere is the fix:\n\`\`\`\n${FIXED}\`\`\``, []).cause).toBe("It adds.");
});

test.for([
  [true, "shapes/area.py", "repair-file"],
  [true, "test_area.py", "repair"],
  [false, "shapes/area.py", "repair"],
])("a model (small: %s) that mends a failure in %s gets the prompt %s", async ([isSmall, file, prompt]) => {
  const questions = [];
  const ask = async (question) => {
    questions.push(question);
    return { text: "", cutOff: false };
  };
  const focus = Object.keys(FILES).map((path) => ({ path }));
  const brief = {
    workspace: workspaceOf(FILES),
    guard,
    target: null,
    focus,
    failures: [{ file }],
    recollection: { matches: [] },
  };
  await coder({ isSmall, ask }, [])(brief).next();
  expect(questions).toMatchObject([{ prompt }]);
});

test("a small model is shown a lesson only on its last attempt", () => {
  const brief = { target: "a.py", focus: [], failures: [], recollection: { matches: ["lesson"] } };
  const shown = (attemptsLeft) => simplified({ ...brief, attemptsLeft }).recollection.matches;
  expect([shown(2), shown(1)]).toEqual([[], ["lesson"]]);
});
