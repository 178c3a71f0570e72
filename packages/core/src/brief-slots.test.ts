import { expect, test } from "vitest";
import { briefSlots, headline, workspaceOf } from "./index.ts";

const failure = (name, message) => ({ test: name, type: "AssertionError", message, frames: [], file: null });

test("of tests that fail alike the first is described, as it is the one shown, and the others are named", () => {
  const failures = ["first", "second", "third"].map((name) => failure(name, "1 != 2"));
  const empty = { goal: "", background: "", library: "", tried: [], recollection: { matches: [] } };
  const slots = briefSlots({ ...empty, failures, workspace: workspaceOf({}) }, 5000, () => "");
  expect(slots.failures).toBe("```\nTest: first\nAssertionError: 1 != 2\n\n(and 2 more: second; third)\n```");
});

test("a headline gives the values where the first line names only a matcher", () => {
  const message = "expect(received).toHaveLength(expected)\n\nExpected length: 2\nReceived length: 3";
  expect(headline(failure("a", message))).toBe("AssertionError: Expected length: 2, Received length: 3");
  expect(headline(failure("a", "expect(fn).toThrow()\n\nIt did not"))).toBe("AssertionError: expect(fn).toThrow()");
});
