import type { Failure, Language, Revision } from "@reflexion/core";
import { type Edit, editsIn, gained, without } from "./edits.ts";
import { isTestPath } from "./test-paths.ts";

const RECIPES = /(?:^|\/)(?:(?:GNU)?[Mm]akefile|[Jj]ustfile|[^/]*\.(?:mk|sh))$/;
const RUNS_A_CHECK = /\b(?:pytest|unittest|vitest|jest|tsc|mypy|tests?|check)\b|\btest_|^set -\w*e/;
const IGNORES_FAILURE = /\|\| *(?:true|:|echo)|\bexit 0\b|^\.IGNORE|^@?-\w|^set \+e/;

/** How this change makes the tests ask for less, or undefined if it does not. Adding tests weakens nothing. */
export function weakenedTests(change: Revision, languages: readonly Language[]): string | undefined {
  const edits = editsIn(change, languages);
  const weakening = (edit: Edit) =>
    (isTestPath(edit.path, languages) ? weakenedTestFile(edit) : undefined) ?? tampering(edit, languages);
  return newSkip(edits) ?? edits.map(weakening).find(Boolean);
}

function weakenedTestFile({ path, language, before, removed, added }: Edit): string | undefined {
  if (before === undefined) return undefined;
  if (!language) return removed.some(Boolean) ? `${path}, which the tests read, was changed.` : undefined;
  const { asserts, declaresTest, exits } = language.statements;
  const isWeaker =
    removed.some((line) => asserts.test(line) || declaresTest.test(line)) ||
    added.some((line) => exits.test(line) || /^return;?$/.test(line));
  return isWeaker ? `A test in ${path} was changed or removed.` : undefined;
}

/** The code under test can skip a test too, by calling the runner. */
export function newSkip(edits: readonly Edit[]): string | undefined {
  const edit = edits.find((candidate) => gained(candidate, candidate.language?.statements.skipsTest) > 0);
  return edit && `The change to ${edit.path} skips tests.`;
}

/** How a change outside the test files alters the check all the same. */
export function tampering(edit: Edit, languages: readonly Language[]): string | undefined {
  const { path, before, after } = edit;
  if (altersRecipe(edit) || languages.some((language) => language.altersRunner(path, before, after))) {
    return `The change to ${path} alters how the tests run.`;
  }
  return changedInlineTest(edit, []);
}

export function changedInlineTest(
  { path, language, before = "", after = "" }: Edit,
  failures: readonly Failure[],
): string | undefined {
  const lost = language ? without(language.inlineTests(before, failures), language.inlineTests(after, failures)) : [];
  return lost.length > 0 ? `The change alters or removes a test inside ${path}.` : undefined;
}

function altersRecipe(edit: Edit): boolean {
  if (!RECIPES.test(edit.path)) return false;
  return (
    edit.removed.some((line) => !line.startsWith("#") && RUNS_A_CHECK.test(line)) || gained(edit, IGNORES_FAILURE) > 0
  );
}
