import type { LessonQuery } from "@reflexion/core";
import { type SQL, sql } from "drizzle-orm";
import type { Store } from "./store.ts";

/** Marks the words in the index that stand for a lesson's language, origin and so on. No text is searched for with it. */
const TAG = "¤";
const MOST_WORDS = 40;

export function tag(value: string): string {
  return `"${TAG}${value}"`;
}

/** Runs of letters and digits. Everything else is dropped, so no text can be read as FTS5's own syntax. */
export function wordsOf(text: string): string[] {
  return [...new Set(text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*/gu))].slice(0, MOST_WORDS);
}

export function allOf(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(" ");
}

/** Searches for every word. If nothing has them all, the last is taken for the start of one, as while typing. */
export function searchFor<Found extends { total: number }>(words: string[], search: (terms: string) => Found): Found {
  const found = search(allOf(words));
  return found.total > 0 ? found : search(`${allOf(words)}*`);
}

/** How many rows a query has, counting no further than was asked, but always past the page in hand. */
export function countOf(
  { db }: Store,
  rows: SQL,
  { countUpTo, limit, offset }: Pick<LessonQuery, "countUpTo" | "limit" | "offset">,
) {
  const cap = countUpTo === undefined ? -1 : Math.max(countUpTo, offset + limit + 1);
  const { total } = db.get<{ total: number }>(sql`select count(*) as total from (${rows} limit ${cap})`);
  return { total, capped: total === cap };
}
