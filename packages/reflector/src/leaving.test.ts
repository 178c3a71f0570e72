import { applyPatch, createPatch } from "diff";
import { expect, test } from "vitest";
import { withoutSurroundings } from "./leaving.ts";

const words = { cause: "", advice: "" };

test("the diff that leaves still makes the change, and shows no line around it", () => {
  const before = "keep 1\nold\nkeep 2\nkeep 3\ngone\nkeep 4\n";
  const after = "first\nkeep 1\nnew\nnewer\nkeep 2\nkeep 3\nkeep 4\n";
  const { diff } = withoutSurroundings({ ...words, diff: createPatch("a.txt", before, after) });
  expect(diff).not.toContain("keep");
  expect(applyPatch(before, diff)).toBe(after);
});

test("a mark inside a string is no comment", () => {
  const diff = '@@ -1,1 +1,1 @@\n-old("a # b") // why\n+new("a # b") // why\n';
  expect(withoutSurroundings({ ...words, diff }).diff).toBe('@@ -1,1 +1,1 @@\n-old("a # b")\n+new("a # b")\n');
});

test("a diff that was given in words is kept", () => {
  const diff = "In setup.py:\n  pin it below 2\n";
  expect(withoutSurroundings({ ...words, diff }).diff).toBe(diff);
});
