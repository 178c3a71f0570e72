import { expect, test } from "vitest";
import { withoutReasoning } from "./reasoning.ts";

const fenced = (code) => `\`\`\`python\n${code}\n\`\`\``;
const TEMPLATE = 'END = """\n</think>\n"""';

const ANSWERS = [
  fenced('HIDDEN = r"<think>.*?</think>"'),
  fenced(TEMPLATE),
  fenced("</think>"),
  `\`${fenced(`${fenced("x")}\n</think>`)}\``,
  `a.txt\n<<<<<<< SEARCH\n</think>\n=======\n</thought>\n>>>>>>> REPLACE`,
  TEMPLATE,
  "const end = `\n</think>\n`;",
  "The parser stops at </think> too early.",
];

test.for(ANSWERS)("a tag in the answer is kept: %j", (answer) => {
  expect(withoutReasoning(answer)).toBe(answer);
  expect(withoutReasoning(`<think>Hm.</think>\n${answer}`)).toBe(answer);
  expect(withoutReasoning(`Hm.\n</think>\n\n${answer}`)).toBe(answer);
});

test.for([
  `<think>\n${fenced("draft")}\nNo.\n</think>`,
  `<think>It strips "</think>" and \`</think>\`.\n${fenced("draft")}\n</think>`,
  `<think>\n${fenced(TEMPLATE)}\nThat's it.</think>`,
  "<think>\n```python\nan open draft\n</think>",
  `The code looks for <think> tags.\n${fenced("draft")}\n</think>`,
  "\r\n<think>\r\nHm.\r\n</think>\r",
])("reasoning goes whole: %j", (reasoning) => {
  expect(withoutReasoning(`${reasoning}\n${fenced("answer")}`)).toBe(fenced("answer"));
});

test("a reply that was cut off while it reasoned has no answer", () => {
  expect(withoutReasoning(`<think>It strips "</think>".\n${fenced("draft")}`)).toBe("");
});
