import { workspaceOf } from "@reflexion/core";
import { expect, test } from "vitest";
import { learn } from "./learn/learn.ts";
import { preview } from "./preview.ts";

function failureOn(line, message) {
  return {
    ...{ language: "python", category: "name", type: "AttributeError", message, signature: message, output: message },
    ...{ file: "main.py", line, frames: [], test: null, identity: "names", portable: true, fingerprint: "f" },
  };
}

function learned(before, after, message) {
  const failure = failureOn(2, message);
  const fileOf = (code) => workspaceOf({ "main.py": `def find(table, key):\n    return ${code}\n` });
  return { failure, rewrite: learn(failure, fileOf(before), fileOf(after)) };
}

test("a rewrite that says one thing and writes another is shown by what it writes", () => {
  const { failure, rewrite } = learned(
    "table.has_key(key)",
    "key not in table",
    "'dict' object has no attribute 'has_key'",
  );
  const edits = preview({ ...rewrite, after: "$A in $B" }, failure);
  expect(edits.length).toBeGreaterThan(0);
  for (const { before, after, isRun } of edits) {
    const [, table, key] = /^(\w)\.has_key\((\w)\)$/.exec(before);
    expect([after, isRun]).toEqual([`${key} not in ${table}`, true]);
  }
});

test("a renamed method is run on a call, with a letter of its own for each hole", () => {
  const { failure, rewrite } = learned("table.fetch(key)", "table.get(key)", "'Table' object has no attribute 'fetch'");
  const [{ before, after, isRun }] = preview(rewrite, failure);
  expect([after, isRun]).toEqual([before.replace("fetch", "get"), true]);
  expect(before).toMatch(/^X\.fetch(?!.*X)/);
});
