import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { quotedIn } from "./failure.ts";
import { clip, commandLine, fenced } from "./quoting.ts";

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1 });

test("a shell reads a command line back as the same words", () => {
  const words = fc.sample(textOf("a", " ", "'", '"', "$", "`", "\\", "\n", "*", ";", "~", "é"), {
    seed: 1,
    numRuns: 200,
  });
  const printed = execFileSync("sh", ["-c", commandLine(["printf", "%s\\0", ...words])], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});

test("nothing in a fenced text closes its fence", () => {
  const staysOpen = (text) => {
    const [fence] = fenced(`x${text}`).split("\n");
    return !text.includes(fence);
  };
  fc.assert(fc.property(textOf("`", "```", "\n", "a"), staysOpen), { seed: 1 });
});

test("a clipped text keeps its start, and more of its end", () => {
  expect(clip(`start${"-".repeat(100)}the error`, 20)).toBe("start\n[…]\n-the error");
});

test.for([
  ["module 'numpy' has no attribute 'float'", ["numpy", "float"]],
  ['can\'t find `Foo` in "bar"', ["Foo", "bar"]],
  ["the user's file isn't there\nin 'a later line'", []],
])("the names that %j quotes", ([message, names]) => {
  expect(quotedIn(message)).toEqual(names);
});
