import { expect, test } from "vitest";
import { likeness } from "./likeness.ts";

test.each([
  ["Input contains NaN", "Input X contains NaN"],
  ["argument must be a string or a number, not 'list'", "argument must be a string or a real number, not 'list'"],
  [
    "the index of a table must be sorted before any of its rows can be sliced",
    "the index of a table must be ordered before any of its rows can be sliced",
  ],
])("the same error in other words: %s", (one, other) => {
  expect(likeness(one, other)).toBeGreaterThanOrEqual(0.8);
  expect(likeness(other, one)).toBe(likeness(one, other));
});

test.each([
  ["Object of type set is not JSON serializable", "Object of type bytes is not JSON serializable"],
  ["unsupported operand type(s) for +: 'int' and 'str'", "unsupported operand type(s) for +: 'str' and 'int'"],
  ["Type 'string' is not assignable to type 'number'", "Type 'string | null' is not assignable to type 'number'"],
  ["the file that was given is a directory", "the file that was given is not a directory"],
  [
    "the object that is given to the parser must be text or else bytes, not dict",
    "the object that is given to the parser must be text or else bytes, not list",
  ],
  ["invalid syntax", "invalid syntax in the second part of a pattern"],
  ["", ""],
])("another error in like words: %s", (one, other) => {
  expect(likeness(one, other)).toBe(0);
});
