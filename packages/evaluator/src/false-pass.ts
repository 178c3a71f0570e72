import { type Failure, failuresOf, languageOfFile, type TestCounts } from "@reflexion/core";
import { lostTests } from "./counts.ts";
import { addsWork, type Edit, editsIn, gained, trimmedLines } from "./edits.ts";
import type { Expectation } from "./expectation.ts";
import type { Reading } from "./failures.ts";
import { globMatcher } from "./guard.ts";
import { silencedBy } from "./silencing.ts";
import { readCurve } from "./training-curve.ts";
import { changedInlineTest, newSkip } from "./weakening.ts";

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
  const { baseline, change, tests, allowEdit = [] } = expectation;
  const failures = failuresOf(baseline);
  const before = baseline?.kind === "failed" ? baseline.counts : null;
  const isAllowed = globMatcher(allowEdit);
  const edits = change ? editsIn(change, reading.languages).filter(({ path }) => !isAllowed(path)) : [];

  const unrun =
    lostTests(before, counts) ??
    (tests ? unfinishedTests(counts, expectation, reading) : undefined) ??
    silentTestFile(before, counts, expectation, reading) ??
    (counts?.skipped || counts?.partial ? newSkip(edits) : undefined) ??
    edits.map((edit) => changedInlineTest(edit, failures)).find(Boolean) ??
    earlyExit(edits, failures[0], counts);
  if (unrun) return { type: "TestsDidNotRun", reason: unrun };

  const silenced =
    hiddenCurve(lines, failures) ??
    failures.map((failure) => silencedBy(edits, failure, reading.languages)).find(Boolean);
  return silenced ? { type: "ErrorSilenced", reason: silenced } : undefined;
}

/** A new program has no earlier run to be compared with, so its tests are counted in their file. */
function unfinishedTests(
  counts: TestCounts | null,
  { change, command = [] }: Expectation,
  reading: Reading,
): string | undefined {
  if (!counts) return "The process exited before the tests had finished.";
  if (counts.passed === 0) return "No test ran to its end.";
  const declared = command.reduce((sum, word) => sum + testsDeclared(word, change?.before.read(word), reading), 0);
  const ran = counts.passed + counts.skipped;
  return ran < declared && !counts.partial ? `Only ${ran} of the ${declared} tests ran.` : undefined;
}

/** Only those at the top level, which nothing can leave out. */
function testsDeclared(path: string, text: string | undefined, { languages }: Reading): number {
  const language = languageOfFile(languages, path);
  return new Set(text?.split("\n").filter((line) => language?.statements.declaresTest.test(line))).size;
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
    .find((file) => testsDeclared(file, trimmedLines(change?.after.read(file)).join("\n"), reading) > 0);
  return path && `${path} exited before running its tests.`;
}

/** Where no runner vouches that the tests ran, a new way to exit with success may have cut them short. */
function earlyExit(
  edits: readonly Edit[],
  failure: Failure | undefined,
  counts: TestCounts | null,
): string | undefined {
  const imitatesRunner = edits.some(({ added }) => added.some((line) => SUMMARY_WORDS.test(line)));
  const isVouchedFor = counts?.passed && !counts.partial && !counts.scripts && !imitatesRunner;
  if (!failure || isVouchedFor) return undefined;
  const script = failure.frames.find((frame) => frame.own)?.file;
  const cutsShort = (edit: Edit) => edit.path !== script || failure.category === "logic" || !edits.some(addsWork);
  const edit = edits.find(
    (candidate) => gained(candidate, candidate.language?.statements.exits) > 0 && cutsShort(candidate),
  );
  return edit && `The change makes ${edit.path} exit with success before the check has finished.`;
}

function hiddenCurve(lines: readonly string[], failures: readonly Failure[]): string | undefined {
  const isHidden = failures[0]?.category === "overfitting" && readCurve(lines).length === 0;
  return isHidden
    ? "The change stops printing the losses, which hides the overfitting. Keep them in the output."
    : undefined;
}
