import { workspaceOf } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { expect, test } from "vitest";
import { Draft } from "./draft.ts";
import { removeImport, replaceImport } from "./imports.ts";

const [A, B, C] = ["a", "b", "c"].map((name) => `${name} = require("${name}")`);

function sourceOf(text) {
  return codebaseOf(workspaceOf({ "main.js": text })).source("main.js");
}

function edited(text, name, editsFor) {
  const draft = new Draft(sourceOf(text));
  draft.apply(editsFor(draft.source.bindings.find(({ local }) => local === name)));
  return draft.source.text;
}

test.for([
  ["on one line", (clauses) => `var ${clauses.join(", ")};\nrun();\n`],
  ["a line each", (clauses) => `var ${clauses.join(",\n    ")};\nrun();\n`],
  ["commas first", (clauses) => `var ${clauses.join("\n  , ")};\nrun();\n`],
  ["no semicolons", (clauses) => `const ${clauses.join(",\n  ")}\nrun()\n`],
])("a chain of requires keeps its layout when any of them goes: %s", ([, chain]) => {
  const without = (name) => edited(chain([A, B, C]), name, (binding) => [removeImport(binding)]);
  expect(without("a")).toBe(chain([B, C]));
  expect(without("b")).toBe(chain([A, C]));
  expect(without("c")).toBe(chain([A, B]));
});

test("one of several names in a chain's require leaves the others there", () => {
  const moved = (binding) => replaceImport(binding, { module: "d", member: "y" });
  expect(edited(`var ${A}, { x, y } = require("b");\n`, "y", moved)).toBe(
    `var ${A}, { x } = require("b");\nvar { y } = require("d");\n`,
  );
});

test("a declaration that also sets a value is no import", () => {
  expect(sourceOf(`var ${A}, expected = 3;\n`).bindings).toEqual([]);
});
