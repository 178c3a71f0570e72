// A search in plain words. FTS5's own ranking would read every lesson that has any of them, which is too slow in a large vault.

import { sql } from "drizzle-orm";
import type { Store } from "../store.ts";
import { numbersFor } from "./search-index.ts";

/** They make a question, and say nothing of its subject. */
const FILLER = new Set(
  `a about after all an and any anymore are as at be been but by can could did do does for from get getting how i if in
  instead into is it its longer me my no not now of on or our s should so still t than that the their then there these
  this to use using was way we what when where which why will with would you your`.split(/\s+/),
);

/** A word that more lessons have counts only for the newest of them. It weighs little anyway. */
const MOST_HOLDERS = 2000;
const MOST_FOUND = 100;
/** A result scores at least this share of the best one's. */
const CLOSE_ENOUGH = 0.5;
const BONUS_IN_ERROR = 0.25;

/** The numbers of the lessons that hold most of the words, best first. A rare word weighs more than a common one. */
export function closestTo({ db }: Store, words: readonly string[], within: (terms: string) => string): number[] {
  const holdersOf = (terms: string) =>
    db.all<{ rowid: number }>(sql`${numbersFor(within(terms))} limit ${MOST_HOLDERS}`).map(({ rowid }) => rowid);
  const scores = new Map<number, number>();
  const credit = (numbers: number[], weight: number) => {
    for (const number of numbers) scores.set(number, (scores.get(number) ?? 0) + weight);
  };

  const telling = words.map((word) => word.toLowerCase()).filter((word) => !FILLER.has(word));
  for (const terms of new Set(telling.map(formsOf))) {
    const holders = holdersOf(terms);
    if (holders.length === 0) continue;
    const weight = Math.log(1 + MOST_HOLDERS / holders.length);
    credit(holders, weight);
    credit(holdersOf(`error : (${terms})`), weight * BONUS_IN_ERROR);
  }

  const ranked = [...scores].sort(([one, a], [other, b]) => b - a || other - one).slice(0, MOST_FOUND);
  const least = (ranked[0]?.[1] ?? 0) * CLOSE_ENOUGH;
  return ranked.flatMap(([number, score]) => (score >= least ? number : []));
}

/** The index keeps words as they were written, so "adding" is also looked up as "add", "adds" and "added". */
function formsOf(word: string): string {
  const stem = word.replace(/(?<=\p{L}{3})(?:ing|ed|es|e|(?<!s)s)$/u, "");
  const forms = new Set([word, ...["", "e", "s", "es", "ed", "ing"].map((ending) => stem + ending)]);
  return [...forms]
    .sort()
    .map((form) => `"${form}"`)
    .join(" OR ");
}
