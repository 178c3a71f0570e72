import { posix } from "node:path";
import type { Failure } from "@reflexion/core";
import { settingsDiffer } from "../blocks.ts";

const TEST = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?|conftest)\.py$/;

/** Files that only configure a runner, or that Python or a runner would load in place of its own. */
const RUNNER_FILES = /^(?:noxfile\.py|(?:site|user)customize\.py|pytest\.py|unittest\.py|\.?ruff\.toml|.*\.pth)$/;

/** Files that hold a runner's or checker's settings, perhaps among others. */
const SETTINGS_FILES =
  /^(?:pyproject\.toml|setup\.cfg|tox\.ini|\.?(?:pytest|mypy)\.(?:ini|toml)|\.flake8|\.coveragerc)$/;
const RUNNER_SETTING = /^(?:tool[.:])?(?:pytest|testenv|mypy|pyright|ruff|flake8|coverage|report)\b|pytest11/;

/** These let tests find or run the code, and cannot make a failing one pass unseen. */
const HARMLESS_SETTING = /^[^=]*\.(?:pythonpath|mypy_path|markers|asyncio_\w+|DJANGO_SETTINGS_MODULE|minversion)=/;

const DOCTEST_EXAMPLE = /^[ \t]*>>> .*(?:\n(?![ \t]*(?:>>> |"""|'''|$)).*)*/gm;

export function isTest(path: string): boolean {
  return TEST.test(path);
}

export function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  const name = posix.basename(path);
  if (!SETTINGS_FILES.test(name)) return RUNNER_FILES.test(name);
  return settingsDiffer(before, after, (setting) => RUNNER_SETTING.test(setting) && !HARMLESS_SETTING.test(setting));
}

/** Examples in docstrings are tests only where the check runs them. */
export function inlineTests(text: string, failures: readonly Failure[]): string[] {
  const runsExamples = failures.some(({ type, output }) => type === "DocTestFailure" || output.includes("[doctest]"));
  return runsExamples ? (text.match(DOCTEST_EXAMPLE) ?? []).map((example) => example.replace(/\s+/g, " ")) : [];
}
