import { diffArrays } from "diff";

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
  const parts = diffArrays(ours, theirs);
  const shared = parts.flatMap(({ added, removed, value }) => (added || removed ? [] : value));
  const onlyOurs = parts.flatMap(({ removed, value }) => (removed ? value : []));
  const onlyTheirs = parts.flatMap(({ added, value }) => (added ? value : []));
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
