// How alike two errors' masked sentences are. The word that differs is usually the one that matters
// ("Object of type set…", "Object of type bytes…"), so counting shared words is not enough.

const FLOOR = 0.8;
/** A sentence must be long for one word in place of another to leave its meaning alone. */
const FLOOR_WITH_A_SWAP = 0.92;

const QUOTED_OR_BARE = /(?<!\w)(['"`]).*?\1(?!\w)|[^\s,;]+/g;
const PROSE = /^[a-z]+$/;
const NEGATION = /^(?:no|not|non|never|cannot|without|\w+n't)$/i;
const QUOTED_OR_NUMBER = /^['"`\d]/;
const MOST_TOKENS = 80;

/** From the floor to 1 for the same sentence with a few words added or left out; otherwise 0. */
export function likeness(one: string, other: string): number {
  const ours = tokensOf(one);
  const theirs = tokensOf(other);
  const shared = commonRun(ours, theirs);
  const onlyOurs = without(ours, shared);
  const onlyTheirs = without(theirs, shared);
  const differing = [...onlyOurs, ...onlyTheirs];
  if (shared.length === 0 || differing.some((token) => NEGATION.test(token) || QUOTED_OR_NUMBER.test(token))) return 0;

  const score = (2 * shared.length) / (ours.length + theirs.length);
  if (onlyOurs.length === 0 || onlyTheirs.length === 0) return score >= FLOOR ? score : 0;
  // A message's last word is often the offending type or value.
  const isRewording = differing.every((token) => PROSE.test(token)) && ours.at(-1) === theirs.at(-1);
  return isRewording && score >= FLOOR_WITH_A_SWAP ? score : 0;
}

function tokensOf(sentence: string): string[] {
  const tokens = sentence.match(QUOTED_OR_BARE) ?? [];
  return tokens.flatMap((token) => token.replace(/[.:!]$/, "") || []).slice(0, MOST_TOKENS);
}

/** The longest common subsequence. */
function commonRun(ours: readonly string[], theirs: readonly string[]): string[] {
  let above: string[][] = [];
  for (const token of ours) {
    const row: string[][] = [];
    for (const [column, other] of theirs.entries()) {
      const left = row[column - 1] ?? [];
      const up = above[column] ?? [];
      if (token === other) row.push([...(above[column - 1] ?? []), token]);
      else row.push(left.length > up.length ? left : up);
    }
    above = row;
  }
  return above.at(-1) ?? [];
}

function without(tokens: readonly string[], shared: readonly string[]): string[] {
  const rest = [...tokens];
  for (const token of shared) rest.splice(rest.indexOf(token), 1);
  return rest;
}
