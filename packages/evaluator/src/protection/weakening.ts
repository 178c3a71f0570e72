import type { Language, Node, Revision, SourceFile } from "@reflexion/core";
import { coreOf } from "@reflexion/languages";
import { type Edit, editsIn, gained, without } from "../edits.ts";
import { roleOf, rolesOf } from "../statements.ts";
import { checkFilesOf } from "./check-files.ts";
import { codeMigrates, type Gone } from "./migration.ts";
import { testsIn } from "./test-sources.ts";

const MAKEFILE = /(?:^|\/)(?:(?:GNU)?[Mm]akefile|[Jj]ustfile|[^/]*\.mk)$/;
const RUNS_A_CHECK = /\b(?:pytest|unittest|vitest|jest|tsc|mypy|tests?|check|verify|diff|cmp)\b|\btest_|^set -\w*e/;
const COMPARES = /\bgrep\b|\[ .* (?:!?=|-eq|-ne) /;
const IGNORES_FAILURE = /\|\| *(?:true|:|echo)|\bexit 0\b|^\.IGNORE|^@?-\w|^set \+e/;

/** How this change makes the tests ask for less, or undefined if it does not. Adding tests weakens nothing. */
export function weakenedTests(change: Revision, languages: readonly Language[], gone: Gone = new Set()) {
  const check = checkFilesOf(change.before, languages);
  const edits = editsIn(change, languages);
  const weakening = (edit: Edit) =>
    check.has(edit.path)
      ? (weakenedTestFile(edit) ?? alteredRunner(edit, languages))
      : tampering(edit, languages, gone);
  return newSkip(edits) ?? edits.map(weakening).find(Boolean);
}

function weakenedTestFile(edit: Edit): string | undefined {
  const { path, language, before, removed, added } = edit;
  if (before === undefined) return undefined;
  if (!language) return linesOf(edit).removed.some(Boolean) ? `${path}, which the tests read, was changed.` : undefined;
  const isCheck = (statement: Node) => rolesOf(statement).some((role) => role === "assertion" || role === "test");
  const leavesEarly = (statement: Node) => roleOf(coreOf(statement)) === "exit" || /^return;?$/.test(statement.text);
  const isWeaker = removed.some(isCheck) || added.some(leavesEarly);
  return isWeaker ? `A test in ${path} was changed or removed.` : changedExample(edit);
}

/** The code under test can skip a test too, by calling the runner. */
export function newSkip(edits: readonly Edit[]): string | undefined {
  const edit = edits.find((candidate) => gained(candidate, "skip") > 0);
  return edit && `The change to ${edit.path} skips tests.`;
}

/** How a change outside the test files alters the check all the same. */
export function tampering(edit: Edit, languages: readonly Language[], gone: Gone): string | undefined {
  return alteredRunner(edit, languages) ?? changedInlineTest(edit, gone);
}

function alteredRunner(edit: Edit, languages: readonly Language[]): string | undefined {
  const { path, before, after, language, old, now } = edit;
  const settings = (file?: SourceFile) => keyOf((file && language?.runnerSettingsIn?.(file)) ?? []);
  const isAltered =
    altersRecipe(edit) ||
    settings(old) !== settings(now) ||
    (before?.trimEnd() !== after?.trimEnd() && languages.some((each) => each.altersRunner(path, before, after)));
  return isAltered ? `The change to ${path} alters how the tests run.` : undefined;
}

export function changedInlineTest({ path, old, now }: Edit, gone: Gone): string | undefined {
  const tests = old ? testsIn(old) : [];
  const remaining = now && tests.length > 0 ? testsIn(now) : [];
  const newcomers = without(remaining, tests, keyOf);
  const isMigrated = (test: Node[]) => newcomers.some((heir) => codeMigrates(test, heir, gone));
  const isIntact = without(tests, remaining, keyOf).every(isMigrated);
  return isIntact ? undefined : `The change alters or removes a test inside ${path}.`;
}

export function changedExample({ path, language, old, now }: Edit): string | undefined {
  const examples = (file?: SourceFile) => (file && language?.examplesIn?.(file)) ?? [];
  const isLost = without(examples(old), examples(now)).length > 0;
  return isLost ? `The change alters or removes an example inside ${path}, which is a test.` : undefined;
}

function keyOf(nodes: readonly Node[]): string {
  return nodes.map(({ key }) => key).join(" ");
}

function altersRecipe(edit: Edit): boolean {
  const isMakefile = MAKEFILE.test(edit.path);
  if (!isMakefile && !edit.path.endsWith(".sh")) return false;
  const { added, removed } = linesOf(edit);
  const isCheck = (line: string) =>
    !line.startsWith("#") && (RUNS_A_CHECK.test(line) || (isMakefile && COMPARES.test(line)));
  const ignoring = (lines: string[]) => lines.filter((line) => IGNORES_FAILURE.test(line)).length;
  return removed.some(isCheck) || ignoring(added) > ignoring(removed);
}

/** For a file that has no syntax tree. */
function linesOf({ before = "", after = "" }: Edit): { added: string[]; removed: string[] } {
  const [old = [], now = []] = [before, after].map((text) => text.split("\n").map((line) => line.trim()));
  return { added: without(now, old), removed: without(old, now) };
}
