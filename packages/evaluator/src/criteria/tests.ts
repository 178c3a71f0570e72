import { Problem } from "@reflexion/core";
import type { Criterion, Subject } from "./criterion.ts";

/** A file of tests that sits beside the program and imports it. */
export function testsCriterion(
  { path, text }: { path: string; text: string },
  evidence: "tests" | "generated-tests",
  { language, target }: Subject,
): Criterion {
  if (text.trim() === "") {
    const hint = "Write a test in it, or use --no-tests if the program only has to run.";
    throw new Problem("usage", "empty-tests", `${path} is empty, so any program would pass.`, hint);
  }
  return {
    files: { [path]: text },
    check: ({ execute }) => execute(language.testSetup(path, text, target), evidence),
  };
}
