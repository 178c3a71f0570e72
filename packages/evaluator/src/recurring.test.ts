import { existsSync, readFileSync } from "node:fs";
import { withChanges, workspaceOf } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { expect, test } from "vitest";
import { diagnose } from "./fixtures/real.ts";
import { diagnoseText, guardOf, locator } from "./index.ts";
import { silencedError } from "./silencing/silencing.ts";

const CASES = new URL("../../../../shared/data/recurring/cases.jsonl", import.meta.url);

function cases(context) {
  if (!existsSync(CASES)) context.skip("../shared/data is not on this machine");
  return readFileSync(CASES, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("each family of recurring failures has one fingerprint, which nothing else shares", (context) => {
  const found = cases(context).map(({ id, family, output }) => [family ?? id, diagnose(output)[0].fingerprint]);
  const distinct = (items) => new Set(items).size;
  const causes = distinct(found.map(([cause]) => cause));
  expect(distinct(found.map(String))).toBe(causes);
  expect(distinct(found.map(([, fingerprint]) => fingerprint))).toBe(causes);
});

test("every failure is placed in its project, and no known fix is objected to", (context) => {
  for (const { id, files, fix, output } of cases(context)) {
    const before = workspaceOf(files);
    const locate = locator(before, /\/home\/dev\/[\w-]+/.exec(output)?.[0] ?? "/", "");
    const [failure] = diagnoseText(output, { languages, locate, workspace: before });
    expect(files, id).toHaveProperty([failure.file]);
    expect(silencedError(failure, { before, after: withChanges(before, fix) }, languages), id).toBeUndefined();
    const guard = guardOf(before, languages, { protect: [], allowEdit: [] });
    for (const [path, text] of Object.entries(fix)) expect(guard.objection(path, text), id).toBeUndefined();
  }
});
