import { posix } from "node:path";
import type { CheckReader, Codebase, Collection, Node, SourceFile } from "@reflexion/core";
import { settingsDiffer, settingsIn, valuesOf } from "../settings.ts";
import { source } from "./source.ts";

const TEST = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?|conftest)\.py$/;

/** Files that only configure a runner, or that Python or a runner would load in place of its own. */
const RUNNER_FILES = /^(?:noxfile\.py|(?:site|user)customize\.py|pytest\.py|unittest\.py|\.?ruff\.toml|.*\.pth)$/;

/** Files that hold a runner's or checker's settings, perhaps among others. */
const SETTINGS_FILES =
  /^(?:pyproject\.toml|setup\.cfg|tox\.ini|\.?(?:pytest|mypy)\.(?:ini|toml)|\.flake8|\.coveragerc)$/;
const RUNNER_SETTING = /^(?:tool[.:])?(?:pytest|testenv|mypy|pyright|ruff|flake8|coverage|report)\b|pytest11/;

/** These let tests find or run the code, and cannot make a failing one pass unseen. */
const HARMLESS_SETTING = /^[^=]*\.(?:pythonpath|mypy_path|markers|asyncio_\w+|DJANGO_SETTINGS_MODULE|minversion)=/;

const RUNNER = /^(?:py\.?test[\d.-]*|unittest|x?doctest|nose2|nosetests|tox|nox)$/;
const EXAMPLE = /^[ \t]*>>> .*(?:\n(?![ \t]*(?:>>> |$)).*)*/gm;

export const checks: CheckReader = {
  isTest: (path) => TEST.test(path),
  testsIn,
  examplesIn,
  holdsExamples: (document) => document.search(EXAMPLE) >= 0,
  isOfExample: ({ type, output }) => type === "DocTestFailure" || /\[doctest\]|^Failed example:/m.test(output),
  collectedByCommand,
  runnerSettingsFiles: SETTINGS_FILES,
  collectedBySettings,
  altersRunner,
};

function altersRunner(path: string, before: string | undefined, after: string | undefined): boolean {
  const name = posix.basename(path);
  if (!SETTINGS_FILES.test(name)) return RUNNER_FILES.test(name);
  return settingsDiffer(before, after, (setting) => RUNNER_SETTING.test(setting) && !HARMLESS_SETTING.test(setting));
}

function collectedByCommand(words: readonly string[]): Collection | undefined {
  const isDjango = words.includes("test") && words.some((word) => word.endsWith("manage.py"));
  if (!isDjango && !words.some((word) => RUNNER.test(posix.basename(word)))) return undefined;
  if (!isDjango && !words.includes("unittest")) return collectedByOptions(words);
  const [pattern = "test*.py"] = valuesOf(words, ["-p", "--pattern"]);
  return { globs: [], ...discovered(pattern), folders: valuesOf(words, ["-s", "--start-directory"]) };
}

/** The default pattern also fits a program's own `testimonials.py`, so it is held to where a word ends. */
function discovered(pattern: string): Partial<Collection> {
  return pattern === "test*.py" ? { expressions: [/(?:^|\/)tests?[^a-z/][^/]*\.py$/] } : { globs: [pattern] };
}

function collectedByOptions(words: readonly string[]): Collection {
  const overridden = valuesOf(words, ["-o", "--override-ini"]).flatMap((option) => listOf([option], "python_files"));
  return {
    globs: [...valuesOf(words, ["--doctest-glob"]), ...overridden],
    runsExamples: words.some((word) => /^(?:--)?x?doctest(?:-modules)?$/.test(word)),
  };
}

function collectedBySettings(path: string, { workspace }: Codebase): Collection | undefined {
  const settings = settingsIn(workspace.read(path)).filter((setting) => /^(?:tool[.:])?pytest\./.test(setting));
  if (settings.length === 0) return undefined;
  const { globs, runsExamples } = collectedByOptions(listOf(settings, "addopts"));
  return {
    globs: [...globs, ...listOf(settings, "python_files")],
    folders: listOf(settings, "testpaths"),
    runsExamples,
  };
}

/** A setting's words, whether it is a TOML list or has spaces between them. */
function listOf(settings: readonly string[], key: string): string[] {
  const values = settings.flatMap((setting) => new RegExp(`^(?:[^=]*\\.)?${key}=(.*)`).exec(setting)?.[1] ?? []);
  return values.flatMap((value) => value.replace(/^\s*\[|\]$|["'\\]/g, "").split(/[\s,]+/)).filter(Boolean);
}

/** A program's own `test_connection` is no test: it asserts nothing, or is a method of an ordinary class. */
function testsIn(file: SourceFile): Node[][] {
  const isTest = (node: Node) => {
    const around = node.lineage.slice(1).find((ancestor) => ancestor.is("scopes"));
    const isCollected = !around || around.head().some(({ isLeaf, text }) => isLeaf && text.includes("Test"));
    return isCollected && [...node.walk()].some((part) => source.roleOf(part) === "assertion");
  };
  const functions = file.text.includes("test") ? file.findAll(["function_definition"]) : [];
  return functions.filter((node) => source.roleOf(node) === "test" && isTest(node)).map(({ statement }) => [statement]);
}

function examplesIn(file: SourceFile): string[] {
  const strings = file.text.includes(">>>") ? file.findAll(["string"]) : [];
  return strings
    .flatMap(({ children: [content] }) => content?.text.match(EXAMPLE) ?? [])
    .map((example) => example.trim().replace(/\s+/g, " "));
}
