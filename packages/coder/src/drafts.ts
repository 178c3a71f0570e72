import type { Brief, Proposal, Proposer } from "@reflexion/core";

/**
 * Asks for several drafts at once, and offers each that differs. The first is the likeliest, and the rest are warmer.
 * `proposerFor` is given a signal that fires once no more are wanted.
 */
export function severalDrafts(count: number, proposerFor: (unwanted: AbortSignal) => Proposer): Proposer {
  return async function* (brief) {
    const enough = new AbortController();
    const propose = proposerFor(enough.signal);
    // With nothing to compare it with, its news need not wait for its end.
    if (count === 1) return yield* propose(brief);
    const drafts = Array.from({ length: Math.max(1, Math.min(count, brief.attemptsLeft)) }, (_, index) =>
      draftOf(propose, index === 0 ? brief : { ...brief, wantsVariety: true }),
    );
    try {
      yield* distinct(drafts);
    } finally {
      // A request that has gone out is paid for, so it is awaited and counted.
      enough.abort();
      await Promise.all(drafts);
    }
  };
}

type Draft = { proposals: Proposal[] } | { error: unknown };

/** Never rejects: a draft may fail long before its turn comes. */
async function draftOf(propose: Proposer, brief: Brief): Promise<Draft> {
  try {
    const proposals: Proposal[] = [];
    for await (const proposal of propose(brief)) proposals.push(proposal);
    return { proposals };
  } catch (error) {
    return { error };
  }
}

/**
 * Drafts that agree are one answer, not a coder that repeats itself, and a round with no usable draft is one refusal.
 * An error waits until the drafts that did come have had their turn.
 */
async function* distinct(drafts: readonly Promise<Draft>[]): AsyncGenerator<Proposal> {
  const offered = new Set<string>();
  const errors: unknown[] = [];
  let refusal: Proposal | undefined;
  for await (const draft of drafts) {
    if ("error" in draft) errors.push(draft.error);
    for (const proposal of "proposals" in draft ? draft.proposals : []) {
      if (proposal.kind === "unusable") refusal ??= proposal;
      else if (proposal.kind !== "changes") yield proposal;
      else if (!offered.has(JSON.stringify(proposal.changes))) {
        offered.add(JSON.stringify(proposal.changes));
        yield proposal;
      }
    }
  }
  if (errors.length > 0) throw errors[0];
  if (refusal && offered.size === 0) yield refusal;
}
