import type { CheckReader, SourceFile } from "@reflexion/core";
import { matchesInComments } from "../nodes.ts";

/** Go collects tests only from files with this ending, whatever the settings. */
export const checks: CheckReader = {
  isTest: (path) => path.endsWith("_test.go"),
  testsIn: () => [],
  examplesIn,
  collectedByCommand: ([program, action]) => (program === "go" && action === "test" ? { globs: [] } : undefined),
  altersRunner: (path) => /(?:^|\/)\.golangci\.\w+$/.test(path),
};

/** The comments that hold an example's output, and those that decide whether a test file is built. */
function examplesIn(file: SourceFile): string[] {
  if (!checks.isTest(file.path)) return [];
  const comments = matchesInComments(file, /\/\/ ?(?:[Uu]nordered o|O|o)utput:.*(?:\n\s*\/\/.*)*|\/\/go:build .*/);
  return comments.map((comment) => comment.replace(/\s+/g, " "));
}
