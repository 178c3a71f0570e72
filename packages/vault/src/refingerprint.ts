import type { Failure } from "@reflexion/core";
import { eq, gt } from "drizzle-orm";
import * as met from "./failures/sightings.ts";
import { failureColumns } from "./lessons/rows.ts";
import { rebuildIndexes } from "./lessons/search-index.ts";
import { onceFor } from "./notes.ts";
import { diagnoses, failures, sightings } from "./schema/failures.ts";
import { lessons } from "./schema/lessons.ts";
import type { Store } from "./store.ts";

const LESSONS_AT_ONCE = 1000;

/** When the way of making fingerprints has changed, makes them all again from the raw text. */
export function refingerprint(store: Store): void {
  onceFor(store, "fingerprint-version", String(store.fingerprints.version), () => {
    rereadLessons(store);
    rereadFailures(store);
    rebuildIndexes(store);
  });
}

/** What was observed stays as it was shown, even where today's parsers would read more of it. */
function refreshed({ fingerprints }: Store, earlier: Failure): Failure {
  const { fingerprint, suggestion } = fingerprints.read(earlier.output, earlier);
  return { ...earlier, fingerprint, suggestion };
}

function rereadLessons(store: Store): void {
  const { db } = store;
  const after = (last: number) =>
    db
      .select({ number: lessons.number, failure: lessons.failure })
      .from(lessons)
      .where(gt(lessons.number, last))
      .orderBy(lessons.number)
      .limit(LESSONS_AT_ONCE)
      .all();
  for (let rows = after(0); rows.length > 0; rows = after(rows.at(-1)?.number ?? 0)) {
    for (const { number, failure } of rows) {
      const reread = failureColumns(refreshed(store, failure));
      db.update(lessons).set(reread).where(eq(lessons.number, number)).run();
    }
  }
}

function rereadFailures(store: Store): void {
  const { db } = store;
  const rows = db.select().from(failures).orderBy(failures.recency).all();
  // Set aside first, since one's new fingerprint may be another's old one.
  for (const { id } of rows)
    db.update(failures)
      .set({ fingerprint: `stale ${id}` })
      .where(eq(failures.id, id))
      .run();
  for (const row of rows) {
    const failure = refreshed(store, row.failure);
    const projectId = db.select().from(sightings).where(eq(sightings.failureId, row.id)).get()?.projectId ?? "";
    const twin = met.idOf(store, failure, projectId);
    const totals = twin === undefined ? {} : absorb(store, row, twin);
    const reread = { ...met.failureColumns(failure), scope: met.scopeOf(failure, projectId), ...totals };
    db.update(failures).set(reread).where(eq(failures.id, row.id)).run();
    met.refreshStatus(store, row.id);
  }
}

/** Two failures have turned out to be one. Moves the twin's history over, and gives their totals together. */
function absorb({ db }: Store, row: typeof failures.$inferSelect, twinId: number) {
  db.update(sightings).set({ failureId: row.id }).where(eq(sightings.failureId, twinId)).run();
  db.update(diagnoses).set({ failureId: row.id }).where(eq(diagnoses.failureId, twinId)).run();
  const twin = db.delete(failures).where(eq(failures.id, twinId)).returning().get();
  return twin && { count: row.count + twin.count, firstSeen: Math.min(row.firstSeen, twin.firstSeen) };
}
