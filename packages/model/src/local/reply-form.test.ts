import { expect, test } from "vitest";
import { replyInForm } from "./reply-form.ts";

/** Goes on from the opening with the next text, as far as the first stop. */
const writer =
  (...texts) =>
  async (opening = "", stops = []) => ({
    text: opening + stops.reduce((text, stop) => text.split(stop)[0], texts.shift()),
    cutOff: false,
  });

test("a reply is one sentence and one block, however the model would go on", async () => {
  const write = writer(" add.\nFirst, ", "x = 1 + 1\n```\nAlso:\n```\ny = 2");
  const { text } = await replyInForm({ lead: "To fix it,", codeIn: "python" }, write);
  expect(text).toBe("To fix it, add.\n\n```python\nx = 1 + 1\n```");
});

test("code starts as it is told to", async () => {
  const { text } = await replyInForm({ codeIn: "python", codeStart: "assert" }, writer(" f(1) == 2"));
  expect(text).toBe("```python\nassert f(1) == 2\n```");
});
