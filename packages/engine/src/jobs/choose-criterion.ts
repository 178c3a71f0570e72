import { basename, resolve } from "node:path";
import { Problem } from "@reflexion/core";
import type { Criterion, Subject } from "@reflexion/evaluator";
import { outputCriterion, runCriterion, schemaCriterion, testsCriterion } from "@reflexion/evaluator";
import { readUserFile } from "@reflexion/files";
import { commandCriterion } from "./command-criterion.ts";
import type { RunSettings } from "./program-options.ts";

const FLAGS = {
  testsFile: "--tests",
  expectFile: "--expect",
  schemaFile: "--schema",
  check: "--check",
  tests: "tests",
  expect: "expect",
  schema: "schema",
} as const;

/** The check that the user gave, read and found usable. Undefined if the planner is to write tests. */
export async function chooseCriterion(
  options: RunSettings,
  subject: Subject,
  cwd: string,
): Promise<Criterion | undefined> {
  refuseSeveral(options);
  const { testsFile, tests, expectFile, expect, schemaFile, schema, check, code } = options;
  const { language, target } = subject;
  const read = (file: string, flag: string) => readUserFile(resolve(cwd, file), flag);

  if (testsFile)
    return testsCriterion({ path: basename(testsFile), text: read(testsFile, "--tests") }, "tests", subject);
  if (tests) return testsCriterion({ path: language.generatedTests(target, "").path, text: tests }, "tests", subject);
  if (expectFile) return outputCriterion(read(expectFile, "--expect"), subject);
  if (expect !== undefined) return outputCriterion(expect, subject);
  if (schemaFile) return schemaCriterion(read(schemaFile, "--schema"), schemaFile, subject);
  if (schema !== undefined) {
    return schemaCriterion(typeof schema === "string" ? schema : JSON.stringify(schema), "The schema", subject);
  }
  if (check) return commandCriterion([check].flat(), subject, cwd);
  const onlyHasToRun = testsFile === false || code !== undefined;
  return onlyHasToRun ? runCriterion(subject) : undefined;
}

function refuseSeveral(options: RunSettings): void {
  const keys = Object.keys(FLAGS) as (keyof typeof FLAGS)[];
  const given = keys.filter((key) => options[key] !== undefined);
  if (given.length <= 1) return;
  const names = given.map((key) => (key === "testsFile" && !options.testsFile ? "--no-tests" : FLAGS[key]));
  const hint = "Keep one. To demand several things, give --check a command that checks them all.";
  throw new Problem("usage", "several-checks", `A run has one check, but ${names.join(" and ")} were given.`, hint);
}
