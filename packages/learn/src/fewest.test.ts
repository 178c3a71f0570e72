import fc from "fast-check";
import { expect, test } from "vitest";
import { fewest } from "./fewest.ts";

const ITEMS = [...Array(40).keys()];

test("it finds just the needed items, wherever they are", () =>
  fc.assert(
    fc.asyncProperty(fc.subarray(ITEMS, { minLength: 1 }), async (needed) => {
      const found = await fewest(ITEMS, async (some) => needed.every((item) => some.includes(item)));
      expect(found.toSorted((a, b) => a - b)).toEqual(needed);
    }),
  ));

test.for([
  [0, 1],
  [999, 22],
])("item %i of a thousand costs at most %i questions", async ([needed, most]) => {
  let asked = 0;
  const found = await fewest([...Array(1000).keys()], async (some) => ++asked > 0 && some.includes(needed));
  expect(found).toEqual([needed]);
  expect(asked).toBeLessThanOrEqual(most);
});
