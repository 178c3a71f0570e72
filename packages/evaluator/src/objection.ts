import { type Failure, type Missing, missingIn, type Revision } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { editsIn } from "./edits.ts";
import { goneWords, onlyMigrates } from "./protection/migration.ts";
import { weakenedTests } from "./protection/weakening.ts";
import { silencedBy } from "./silencing/silencing.ts";

/** Why a change that made this failure go is no cure for it. `others` are the failures that were met on the way. */
export function whyNoCure(failure: Failure, revision: Revision, others: readonly Failure[]): string | undefined {
  const gone = goneWords(namesGoneIn([failure, ...others]));
  const edits = editsIn(revision, languages);
  const rest = edits.filter((edit) => !onlyMigrates(edit, gone)).map(({ path }) => path);
  return weakenedTests({ ...revision, paths: rest }, languages, gone) ?? silencedBy(edits, [failure]);
}

/** The outside names that these failures say are gone. */
export function namesGoneIn(failures: readonly Failure[]): string[] {
  const missing = failures.flatMap((failure) => missingIn(failure, languages) ?? []);
  return [...new Set(missing.filter(mayBeGone).map(({ name }) => name))];
}

/** A bare name is as likely to be one that was never written, and nothing has no members to lose. */
function mayBeGone({ kind, name, holder }: Missing): boolean {
  if (kind === "name" && !holder) return languages.some(({ formerBuiltIns }) => formerBuiltIns?.has(name));
  return holder !== "NoneType";
}
