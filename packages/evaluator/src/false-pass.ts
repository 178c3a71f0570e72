import { type Failure, failuresOf, type SourceFile, type TestCounts, type Workspace } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { lostTests } from "./counts.ts";
import { type Edit, editsIn, gained } from "./edits.ts";
import type { Expectation } from "./expectation.ts";
import type { Reading } from "./failures.ts";
import { globMatcher } from "./protection/guard.ts";
import { changedExample, changedInlineTest, newSkip } from "./protection/weakening.ts";
import { addsWork } from "./silencing/deletion.ts";
import { silencedBy } from "./silencing/silencing.ts";
import { mutedWarnings } from "./silencing/suppression.ts";
import { headKey, holds, rolesOf } from "./statements.ts";
import { readCurve } from "./training-curve.ts";

/** Only the guard knows which names the run has found to be gone, and it has been asked already. */
const ANY_NAME = { has: () => true };
const SUMMARY_WORDS = /\d+ passed|Ran \d+ tests?|# pass \d|--- PASS/;

export interface FalsePass {
  type: "TestsDidNotRun" | "ErrorSilenced";
  reason: string;
}

/** Why a command that exited with 0 has not passed, or undefined if it has. */
export function falsePass(
  lines: readonly string[],
  counts: TestCounts | null,
  expectation: Expectation,
  reading: Reading,
): FalsePass | undefined {
  const { baseline, change, tests, failOn, allowEdit = [] } = expectation;
  const failures = failuresOf(baseline);
  const before = baseline?.kind === "failed" ? baseline.counts : null;
  const isAllowed = globMatcher(allowEdit);
  const edits = change ? editsIn(change, reading.languages).filter(({ path }) => !isAllowed(path)) : [];

  const unrun =
    lostTests(before, counts) ??
    (tests ? unfinishedTests(counts, expectation) : undefined) ??
    silentTestFile(before, counts, expectation, reading) ??
    (counts?.skipped || counts?.partial ? newSkip(edits) : undefined) ??
    edits.map((edit) => changedTestInside(edit, failures)).find(Boolean) ??
    earlyExit(edits, failures[0], counts);
  if (unrun) return { type: "TestsDidNotRun", reason: unrun };

  const silenced =
    hiddenCurve(lines, failures) ??
    (failOn?.includes("deprecation") ? edits.map(mutedWarnings).find(Boolean) : undefined) ??
    silencedBy(edits, failures);
  return silenced ? { type: "ErrorSilenced", reason: silenced } : undefined;
}

function changedTestInside(edit: Edit, failures: readonly Failure[]): string | undefined {
  const runsExamples = failures.some((failure) => edit.language?.isOfExample?.(failure));
  return (
    (edit.language?.keepsTestsInSource ? changedInlineTest(edit, ANY_NAME) : undefined) ??
    (runsExamples ? changedExample(edit) : undefined)
  );
}

/** A new program has no earlier run to be compared with, so its tests are counted in their file. */
function unfinishedTests(counts: TestCounts | null, { change, command = [] }: Expectation): string | undefined {
  if (!counts) return "The process exited before the tests had finished.";
  if (counts.passed === 0) return "No test ran to its end.";
  const declared = command.reduce((sum, word) => sum + testsDeclared(sourceOf(word, change?.before)), 0);
  const ran = counts.passed + counts.skipped;
  return ran < declared && !counts.partial ? `Only ${ran} of the ${declared} tests ran.` : undefined;
}

/** Only those at the top level, which nothing can leave out. */
function testsDeclared(file: SourceFile | undefined): number {
  return new Set(file?.root.items.filter((statement) => rolesOf(statement).includes("test")).map(headKey)).size;
}

function sourceOf(path: string, workspace: Workspace | undefined): SourceFile | undefined {
  return workspace && codebaseOf(workspace).source(path);
}

/** A file that declares tests and reports none was ended by the code that it imports. */
function silentTestFile(
  before: TestCounts | null,
  after: TestCounts | null,
  { change, baseline }: Expectation,
  reading: Reading,
): string | undefined {
  const newlySilent = baseline ? (after?.scriptFiles ?? []).filter((file) => !before?.scriptFiles?.includes(file)) : [];
  const path = newlySilent
    .flatMap((file) => reading.locate?.(file) ?? [])
    .find((file) => sourceOf(file, change?.after)?.root.items.some((statement) => holds(statement, "test")));
  return path && `${path} exited before running its tests.`;
}

/** Where no runner vouches that the tests ran, a new way to exit with success may have cut them short. */
function earlyExit(
  edits: readonly Edit[],
  failure: Failure | undefined,
  counts: TestCounts | null,
): string | undefined {
  const imitatesRunner = edits.some(({ added }) => added.some((statement) => SUMMARY_WORDS.test(headKey(statement))));
  const isVouchedFor = counts?.passed && !counts.partial && !counts.scripts && !imitatesRunner;
  if (!failure || isVouchedFor) return undefined;
  const script = failure.frames.find((frame) => frame.own)?.file;
  const cutsShort = (edit: Edit) => edit.path !== script || failure.category === "logic" || !edits.some(addsWork);
  const edit = edits.find((candidate) => gained(candidate, "exit") > 0 && cutsShort(candidate));
  return edit && `The change makes ${edit.path} exit with success before the check has finished.`;
}

function hiddenCurve(lines: readonly string[], failures: readonly Failure[]): string | undefined {
  const isHidden = failures[0]?.category === "overfitting" && readCurve(lines).length === 0;
  return isHidden
    ? "The change stops printing the losses, which hides the overfitting. Keep them in the output."
    : undefined;
}
