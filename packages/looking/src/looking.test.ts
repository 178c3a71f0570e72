import { workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { lookingAt } from "./looking.ts";

const filled = (word) => `${word} = 1\n`.repeat(500);
const workspace = workspaceOf({
  "src/ids.py": "def track():\n    return 'ids'\n",
  "a.py": filled("first"),
  "b.py": filled("later"),
});

/** The last reply is given again for as long as the model is asked. */
async function converse(replies, { desk, isSmall, room } = {}) {
  const prompts = [];
  async function ask({ slots, extraRoom = 0 }) {
    prompts.push(Object.values(slots(room ?? 15_000 + extraRoom)).join("\n"));
    return { text: replies[prompts.length - 1] ?? replies.at(-1), cutOff: false };
  }
  const looking = lookingAt({
    workspace,
    focus: [],
    hide: (text) => text,
    role: "coder",
    asked: [],
    rounds: 0,
    ...desk,
  });
  const events = [];
  for await (const event of looking.ask({ ask, isSmall }, { slots: () => ({ files: "" }), askingIn: (text) => text })) {
    if (event.type === "looked") events.push(event);
  }
  return { prompts, events };
}

test("each round is recorded, and what was read stays in view", async () => {
  const { prompts, events } = await converse(["READ a.py\nREAD nowhere.py", "READ b.py", "Done."]);
  expect(events[0]).toEqual({
    type: "looked",
    role: "coder",
    looks: [
      { request: "READ a.py", answer: "a.py, 500 lines" },
      { request: "READ nowhere.py", answer: expect.stringContaining("Nothing by that name") },
    ],
  });
  expect(prompts.map((prompt) => [prompt.includes("first = 1"), prompt.includes("later = 1")])).toEqual([
    [false, false],
    [true, false],
    [true, true],
  ]);
});

test("where there is no more room, the oldest goes", async () => {
  const { prompts } = await converse(["READ a.py", "READ b.py", "Done."], { room: 15_000 });
  expect(prompts[2]).toContain(filled("later"));
  expect(prompts[2]).not.toContain("first = 1");
});

test("what an earlier attempt read is shown from the files as they are now", async () => {
  const { prompts, events } = await converse(["Done."], { desk: { asked: ["READ track"] } });
  expect(prompts).toEqual([expect.stringContaining("return 'ids'")]);
  expect(events).toEqual([]);
});

test.for([
  [0, 12],
  [10, 2],
  [12, 0],
])("after %i rounds, %i are left", async ([rounds, left]) => {
  const { prompts, events } = await converse(["READ a.py"], { desk: { rounds } });
  expect([events.length, prompts.length]).toEqual([left, left + 1]);
  expect(prompts.at(-1)).toContain("read no more");
});

test("a small model is not offered it", async () => {
  const { prompts } = await converse(["READ a.py"], { isSmall: true });
  expect(prompts).toEqual([expect.not.stringContaining("READ")]);
});

test.for([
  ["Please show me ids.py.", ["READ ids.py"]],
  [
    "I can’t tell from this. I need to see `track` and src/ids.py before I can fix it.",
    ["READ track", "READ src/ids.py"],
  ],
  ["Could you share these files:\n- a.py\n- b.py", ["READ a.py", "READ b.py"]],
  ["The fault is in ids.py. Please show me that file.", ["READ ids.py"]],
  ["The fault is in ids.py, and I cannot mend it.", []],
  ["Please show me more.", []],
])("the plea %j", async ([plea, requests]) => {
  const { events } = await converse([plea, "Done."]);
  expect(events.flatMap(({ looks }) => looks.map(({ request }) => request))).toEqual(requests);
});
