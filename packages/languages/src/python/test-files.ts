import { posix } from "node:path";

const TEST = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?|conftest)\.py$/;

/** Files that only configure a runner, or that Python or a runner would load in place of its own. */
const RUNNER_FILES = /^(?:\.?pytest\.(?:ini|toml)|noxfile\.py|(?:site|user)customize\.py|pytest\.py|unittest\.py)$/;

/** Files that hold pytest's settings among others. */
const MIXED_FILES = /^(?:pyproject\.toml|setup\.cfg|tox\.ini)$/;

export function isTest(path: string): boolean {
  return TEST.test(path);
}

export function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  const name = posix.basename(path);
  if (MIXED_FILES.test(name)) return pytestSections(before) !== pytestSections(after);
  return RUNNER_FILES.test(name);
}

function pytestSections(text = ""): string {
  const sections = text.split(/^(?=\[)/m).filter((section) => /^\[(?:tool[.:])?pytest/.test(section));
  return sections.map((section) => section.trim()).join("\n");
}
