import { diffChars } from "diff";

/** Below this, like names were more often wrong than right. */
const ALIKE = 0.8;
const SHORTEST_PART = 3;

/** Those whose names are like the old one, likest first. */
export function likest<Item>(old: string, items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const scored = items.map((item) => ({ item, score: likeness(plain(old), plain(nameOf(item))) }));
  const alike = scored.filter(({ score }) => score >= ALIKE);
  return alike.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

function plain(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

/** A name that was cut short (`iteritems` to `items`) or spelt out (`trapz` to `trapezoid`) is alike whatever its length. */
function likeness(old: string, name: string): number {
  const kept = diffChars(old, name).filter(({ added, removed }) => !added && !removed);
  const shared = kept.reduce((sum, { value }) => sum + value.length, 0);
  const ratio = (2 * shared) / (old.length + name.length);
  const [short, long] = old.length < name.length ? [old, name] : [name, old];
  const isPart = short.length >= SHORTEST_PART && (long.startsWith(short) || long.endsWith(short));
  const isSpeltOut =
    old.length > SHORTEST_PART && shared === old.length && name.startsWith(old.slice(0, SHORTEST_PART));
  return isPart || isSpeltOut ? Math.max(ratio, ALIKE + ratio / 20) : ratio;
}
