import { isDeepStrictEqual } from "node:util";
import type { Lesson } from "@reflexion/core";
import { and, eq, inArray, ne, sql } from "drizzle-orm";
import { projects } from "../schema/history.ts";
import { lessons } from "../schema/lessons.ts";
import type { Store } from "../store.ts";
import { withWordsFrom } from "./edits.ts";
import { type Entry, entryOfRow } from "./file-format.ts";
import { withFingerprint } from "./recall.ts";
import { standingOf, trust } from "./record.ts";
import { failureColumns, type LessonRow, rowOf, selectLessons, type Teacher, teacherOf, updateRow } from "./rows.ts";
import { isSameFix } from "./same-fix.ts";
import { indexingNew } from "./search-index.ts";

export interface Imported {
  added: number;
  /** Imported before, and changed in the file since. */
  updated: number;
  /** Already in the vault. */
  known: number;
  /** Those of the file that have a rewrite, and will not be replayed until they are trusted. */
  untrusted: number;
  /** Those of the file that the user has stopped trusting, which no import undoes. */
  withdrawn: number;
}

export type StoredEntry = Entry & Pick<Lesson, "origin" | "private"> & { teacher: Teacher };

const MOST_COMPARED = 20;

/** All or nothing. They are advice only, unless `trusted`. */
export function importEntries(store: Store, entries: readonly Entry[], trusted: boolean): Imported {
  // Files that were joined or merged may hold two versions of a lesson. The later one counts.
  const distinct = [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  return store.write(() => {
    const insert = inserter(store, "imported", trusted);
    const isStored = store.db
      .select({ id: lessons.id })
      .from(lessons)
      .where(eq(lessons.id, sql.placeholder("id")))
      .prepare();
    const fresh: Entry[] = [];
    let updated = 0;
    for (const entry of distinct) {
      const row = isStored.get({ id: entry.id }) && rowOf(store, entry.id);
      if (!row) fresh.push(entry);
      else if (refresh(store, row, entry, trusted)) updated++;
    }
    let added = 0;
    indexingNew(store, () => {
      for (const entry of fresh) {
        const twin = twinOf(store, entry);
        if (!twin) insert(entry);
        else if (trusted && awaitsReview(twin) && isDeepStrictEqual(twin.rewrite, entry.rewrite)) trust(store, twin.id);
        if (!twin) added++;
      }
    });
    const replayable = distinct.flatMap(({ id, rewrite }) => (rewrite && rowOf(store, id)) || []);
    const untrusted = replayable.filter(awaitsReview).length;
    const withdrawn = replayable.filter((row) => row.withdrawn).length;
    return { added, updated, known: entries.length - added - updated, untrusted, withdrawn };
  });
}

/** In a fixed order, so that a file kept in git changes only where a lesson did. */
export function entriesOf(store: Store, ids?: readonly string[]): StoredEntry[] {
  // Every vault has the starters, so one leaves only when it is asked for.
  const isWanted = ids ? inArray(lessons.id, [...ids]) : and(ne(lessons.origin, "starter"), eq(lessons.retired, false));
  const rows = selectLessons(store).where(isWanted).orderBy(lessons.id).all();
  return rows.map((row) => ({
    ...entryOfRow(row),
    origin: row.lessons.origin,
    private: row.projects?.private ?? false,
    teacher: teacherOf(row),
  }));
}

/** Prepared once, since building the statement would take longer than running it. The caller indexes the new rows. */
export function inserter({ db }: Store, origin: "imported" | "starter", trusted: boolean): (entry: Entry) => void {
  const slot = sql.placeholder;
  const statement = db
    .insert(lessons)
    .values({
      ...{ origin, trusted, standing: standingOf(trusted) },
      ...{ id: slot("id"), projectId: slot("projectId"), createdAt: slot("createdAt") },
      ...{ failure: slot("failure"), fingerprint: slot("fingerprint"), type: slot("type") },
      ...{ language: slot("language"), category: slot("category"), libraries: slot("libraries") },
      ...{ cause: slot("cause"), advice: slot("advice"), diff: slot("diff"), related: slot("related") },
      ...{ evidence: slot("evidence"), command: slot("command"), rewrite: sql`${slot("rewriteJson")}` },
    })
    .prepare();
  return (entry) => {
    if (entry.project) db.insert(projects).values(entry.project).onConflictDoNothing().run();
    const rewriteJson = entry.rewrite && JSON.stringify(entry.rewrite);
    statement.run({ ...entry, ...failureColumns(entry.failure), projectId: entry.project?.id ?? null, rewriteJson });
  };
}

/** Makes a stored lesson what its file now says, but keeps words that the user has edited. True if that changed it. */
export function follow(store: Store, row: LessonRow, entry: Entry): boolean {
  const { diff, rewrite, libraries } = entry;
  const values = { ...failureColumns(entry.failure), ...withWordsFrom(entry, row), diff, rewrite, libraries };
  const isChanged = !isDeepStrictEqual({ ...row, ...values }, row);
  if (isChanged) updateRow(store, row, values);
  return isChanged;
}

/** A file never changes a lesson that was learned or reported here. Trust is in a rewrite, and does not pass to another. */
function refresh(store: Store, row: LessonRow, entry: Entry, trusted: boolean): boolean {
  if (row.origin !== "imported") return false;
  const isChanged = follow(store, row, entry);
  if (trusted && awaitsReview(row)) trust(store, row.id);
  if (!trusted && !isDeepStrictEqual(row.rewrite, entry.rewrite)) updateRow(store, row, { trusted: false });
  return isChanged;
}

function awaitsReview({ trusted, withdrawn }: LessonRow): boolean {
  return !trusted && !withdrawn;
}

/** The same fix, learned in two vaults. Other words, or a rewrite that the stored one lacks, are worth keeping. */
function twinOf(store: Store, entry: Entry): LessonRow | undefined {
  if (entry.diff === "") return undefined;
  return withFingerprint(store, entry.failure, entry.project?.id ?? null, MOST_COMPARED, { withRetired: true })
    .map((row) => row.lessons)
    .find((row) => row.advice === entry.advice && (row.rewrite || !entry.rewrite) && isSameFix(row, entry));
}
