import { Problem } from "@reflexion/core";
import { type Criterion, running, type Subject } from "./criterion.ts";

/** A file of tests that sits beside the program and imports it. */
export function testsCriterion(
  { path, text }: { path: string; text: string },
  evidence: "tests" | "generated-tests",
  subject: Subject,
): Criterion {
  if (text.trim() === "") {
    const hint = "Write a test in it, or use --no-tests if the program only has to run.";
    throw new Problem("usage", "empty-tests", `${path} is empty, so any program would pass.`, hint);
  }
  return {
    files: { [path]: text },
    check: ({ execute }) => running(execute, subject, subject.language.testSetup(path, text, subject.target), evidence),
  };
}
