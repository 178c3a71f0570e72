import { expect, test } from "vitest";
import repair from "../../../../prompts/repair.md?raw";
import { fillPrompt } from "./prompts.ts";

test("a paragraph whose slots are empty is left out", () => {
  expect(fillPrompt("{{goal}}\n\nAdvice: {{hint}}\n\nAnswer.\n", { goal: "Add.", hint: "" })).toBe("Add.\n\nAnswer.");
});

test("text in a slot stays text", () => {
  expect(fillPrompt("{{goal}} {{hint}}", { goal: "{{hint}} $& $1", hint: "x" })).toBe("{{hint}} $& $1 x");
});

test("a slot with no text is an error", () => {
  expect(() => fillPrompt("{{gaol}}", { goal: "Add." })).toThrow("{{gaol}}");
});

test("the repair prompt shows the markers that the reply reader knows", () => {
  expect(repair).toMatch(/^<{7} SEARCH\n.+\n={7}\n.+\n>{7} REPLACE$/m);
});
