import { diffChars } from "diff";

/** Below this, like names were more often wrong than right. */
const ALIKE = 0.8;
const SHORTEST_PART = 3;
/** How much of the longer name the shorter must be, if it is one end of it, and if it abbreviates it. */
const LEAST_OF = { whole: 0.45, speltOut: 0.4 };
/** Names often followed the types that they tell of. */
const OLD_TYPE_WORD = /(?:text|unicode|string)$/;
const NEW_TYPE_WORDS = ["str", "bytes"];
/** `iscoroutine` asks about a thing, and is no new name for it. */
const QUESTIONS = ["is", "has"];

/** Those whose names are like the old one, likest first and private ones last. */
export function likest<Item>(old: string, items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const isPrivate = (item: Item) => Number(nameOf(item).startsWith("_"));
  return items
    .map((item) => ({ item, score: likeness(old, nameOf(item)) }))
    .filter(({ score }) => score >= ALIKE)
    .sort((a, b) => isPrivate(a.item) - isPrivate(b.item) || b.score - a.score)
    .map(({ item }) => item);
}

export function wordsOf(name: string): string[] {
  return name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
}

/** A name that was cut short (`iteritems` to `items`) or spelt out (`trapz` to `trapezoid`) is alike whatever the ratio. */
function likeness(oldName: string, newName: string): number {
  const [old = "", name = ""] = [oldName, newName].map((each) => each.toLowerCase().replaceAll("_", ""));
  if (QUESTIONS.some((word) => name === word + old)) return 0;
  const retyped = OLD_TYPE_WORD.test(old) ? NEW_TYPE_WORDS.map((word) => old.replace(OLD_TYPE_WORD, word)) : [];
  if (retyped.includes(name)) return 0.99 - retyped.indexOf(name) / 100;

  const kept = diffChars(old, name).filter(({ added, removed }) => !added && !removed);
  const shared = kept.reduce((sum, { value }) => sum + value.length, 0);
  const ratio = (2 * shared) / (old.length + name.length);
  const [short, long] = old.length < name.length ? [old, name] : [name, old];
  const share = short.length < SHORTEST_PART ? 0 : short.length / long.length;
  const isPart = share >= LEAST_OF.whole && (long.startsWith(short) || long.endsWith(short));
  const isSpeltOut =
    share >= LEAST_OF.speltOut && shared === old.length && name.startsWith(old.slice(0, SHORTEST_PART));
  return isPart || isSpeltOut || differsInLastWord(oldName, newName) ? Math.max(ratio, ALIKE + ratio / 20) : ratio;
}

/** The last of three or more, as in `to_dense_matrix` and `to_dense_array`. */
function differsInLastWord(oldName: string, newName: string): boolean {
  const [old, words] = [wordsOf(oldName), wordsOf(newName)];
  const differing = old.filter((word, index) => word !== words[index]);
  return old.length >= 3 && old.length === words.length && differing.length === 1 && differing[0] === old.at(-1);
}
