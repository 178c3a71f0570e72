import type { Failure, Recall, Recollection } from "@reflexion/core";

const MOST_LOOKUPS = 3;

/** Asks the vault about the leading failures that this run has not asked about yet. */
export function recallFor(
  failures: readonly Failure[],
  known: Readonly<Record<string, Recollection>>,
  recall: Recall,
): (Recollection & { fingerprint: string })[] {
  const distinct = [...new Map(failures.map((failure) => [failure.fingerprint, failure])).values()];
  return distinct
    .slice(0, MOST_LOOKUPS)
    .filter(({ fingerprint }) => !(fingerprint in known))
    .map((failure) => ({ fingerprint: failure.fingerprint, ...recall(failure) }));
}
