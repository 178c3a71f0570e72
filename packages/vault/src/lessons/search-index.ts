// `lesson_search` indexes the view `lesson_text`. It is kept here and not by triggers, which would make FTS5 write a
// segment for each row of an import.

import { type SQL, sql } from "drizzle-orm";
import type { Store } from "../store.ts";

/** Does work that inserts lessons, and indexes them all at once. */
export function indexingNew<Result>(store: Store, work: () => Result): Result {
  const { last } = store.db.get<{ last: number }>(sql`select coalesce(max(number), 0) as last from lessons`);
  const result = work();
  index(store, sql`number > ${last}`);
  return result;
}

/** Does work that changes or deletes one indexed lesson. */
export function reindexing(store: Store, number: number, work: () => void): void {
  store.db.run(sql`insert into lesson_search (lesson_search, rowid, error, words, tags)
    select 'delete', number, error, words, tags from lesson_text where number = ${number}`);
  work();
  index(store, sql`number = ${number}`);
}

/** From the tables alone, so that nothing deleted is left in either index. */
export function rebuildIndexes({ db }: Store): void {
  db.run(sql`insert into lesson_search (lesson_search) values ('rebuild')`);
  db.run(sql`insert into failure_search (failure_search) values ('rebuild')`);
}

/** The numbers of the lessons that an FTS5 query finds, newest first. */
export function numbersFor(terms: string): SQL {
  return sql`select rowid from lesson_search where lesson_search match ${terms} order by rowid desc`;
}

function index({ db }: Store, which: SQL): void {
  db.run(sql`insert into lesson_search (rowid, error, words, tags)
    select number, error, words, tags from lesson_text where ${which}`);
}
