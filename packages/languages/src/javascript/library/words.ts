const NAME = /[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*/;
/** Quoted, or where a sentence would put a successor. */
const MENTION = new RegExp(
  `(?<=[\`'"]|\\b(?:use|using|to|of|by|with|from|the|for|or|and|prefer) )${NAME.source}`,
  "gi",
);
const MOST_MENTIONS = 40;
const SHORTEST_PART = 3;

/** The words of these texts that may be names. */
export function wordsIn(texts: readonly string[]): string[] {
  return [...new Set(texts.flatMap((text) => text.match(MENTION) ?? []))].slice(0, MOST_MENTIONS);
}

/** A coarse sieve, after which `derive` measures: they begin or end the same. */
export function isAlike(old: string, name: string): boolean {
  const [one, other] = [old.toLowerCase(), name.toLowerCase()];
  const sharesAnEnd = other.startsWith(one.slice(0, SHORTEST_PART)) || other.endsWith(one.slice(-SHORTEST_PART));
  return name !== old && !name.startsWith("_") && sharesAnEnd;
}
