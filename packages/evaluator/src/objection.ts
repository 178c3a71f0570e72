import { type Failure, missingIn, type Revision } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { onlyMigrates } from "./migration.ts";
import { silencedError } from "./silencing.ts";
import { weakenedTests } from "./weakening.ts";

/** Why a change that made this failure go is no cure for it. `others` are the failures that were met on the way. */
export function whyNoCure(failure: Failure, revision: Revision, others: readonly Failure[]): string | undefined {
  const gone = namesGoneIn([failure, ...others]);
  const paths = (revision.paths ?? revision.after.paths).filter((path) => !onlyMigrates(path, revision, gone));
  const rest = { ...revision, paths };
  return weakenedTests(rest, languages) ?? silencedError(failure, rest, languages);
}

/** The outside names that these failures say are gone. A bare name is as likely to be one that was never written. */
export function namesGoneIn(failures: readonly Failure[]): string[] {
  const missing = failures.flatMap((failure) => missingIn(failure, languages) ?? []);
  return [...new Set(missing.filter(({ kind, holder }) => kind !== "name" || holder).map(({ name }) => name))];
}
