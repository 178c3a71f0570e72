import { type FailedVerdict, failuresOf, type Language, type Revision, type Verdict } from "@reflexion/core";
import { editsIn } from "../edits.ts";
import { failureOf } from "../failures.ts";
import { globMatcher } from "../protection/guard.ts";
import { silencedBy } from "./silencing.ts";

/**
 * A change that only hides one of the failures before it gains nothing, even while others remain. Gives its verdict
 * as such, or undefined if it may be honest.
 */
export function dodgeIn(
  before: Verdict,
  after: FailedVerdict,
  revision: Revision,
  { languages, allowEdit }: { languages: readonly Language[]; allowEdit: readonly string[] },
): FailedVerdict | undefined {
  const isAllowed = globMatcher(allowEdit);
  const edits = editsIn(revision, languages).filter(({ path }) => !isAllowed(path));
  const remaining = new Set(after.failures.map(({ fingerprint }) => fingerprint));
  const gone = failuresOf(before).filter(({ fingerprint }) => !remaining.has(fingerprint));
  const message = gone.length > 0 ? silencedBy(edits, gone) : undefined;
  if (!message) return undefined;
  const error = { type: "ErrorSilenced", message, frames: [], test: null, output: message };
  return { ...after, failures: [failureOf(error, { category: "logic", identity: "symptom" }, null)] };
}
