import { expect, test } from "vitest";
import { adviceIn, replacementsIn } from "./advice.ts";

const read = (text: string) => adviceIn(text, "old").map(({ name, isPlain }) => (isPlain ? name : `${name}?`));

test.for<[string, string[]]>([
  ["`lib.old` was removed in the 2.0 release. Use `lib.new` instead.", ["lib.new"]],
  ["old() is deprecated; use new() instead", ["new"]],
  ["The 'old' function is deprecated, use 'new' instead", ["new"]],
  ["`old` is removed. use `new` instead\n\nFor further information visit https://example.com/old", ["new"]],
  ["``old`` was renamed to :func:`~lib.new`.", ["lib.new"]],
  ["Parameter name changed from `old` to `new`.", ["new"]],
  ["old is deprecated in favour of lib.new and will be removed in 3.0", ["lib.new"]],
  ["Replace ``older`` and ``old`` parameters with ``newer`` and ``new``.", ["new"]],
])("plain words: %s", ([text, names]) => expect(read(text)).toEqual(names));

test.for<[string, string[]]>([
  ["Use `new` with a proper dtype instead.", ["new?"]],
  ["Use `get_box` or `get_length` instead.", ["get_box?", "get_length?"]],
  ["If you wanted the scalar type, use `new` here.", ["new?"]],
  ["Use `now(UTC)` instead.", ["now?"]],
  ["Use `mode='fast'` instead.", ["mode?"]],
  ["You should migrate to `@new`.", ["new?"]],
])("words that set terms: %s", ([text, names]) => expect(read(text)).toEqual(names));

test.for(["Use `-lib.new` instead.", "Use the usual way to do that.", "Stop using `other`.", "Did you mean: 'odd'?"])(
  "words that name no successor: %s",
  (text) => expect(read(text)).toEqual([]),
);

test("a successor may be named first", () => {
  const text = "``new`` replaces the ``old`` parameter. ``newer`` replaces ``older``.";
  expect(replacementsIn(text, "old").map(({ name }) => name)).toEqual(["new"]);
});
