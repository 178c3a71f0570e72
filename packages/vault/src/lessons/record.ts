import type { LessonUse, UseCounts } from "@reflexion/core";
import { and, desc, eq, sql } from "drizzle-orm";
import { projects } from "../schema/history.ts";
import { lessons, uses } from "../schema/lessons.ts";
import { isoTime, type Occasion, type Store } from "../store.ts";
import { recordOf, rowOf, updateRow } from "./rows.ts";

export type Use = keyof UseCounts;

const FAILURES_TO_RETIRE = 3;

/** Adds to a lesson's record, and ranks or retires it accordingly. A lesson forgotten meanwhile is passed over. */
export function noteUse(store: Store, id: string, use: Use, occasion: Occasion): void {
  store.write(() => {
    const row = rowOf(store, id);
    if (!row) return;
    const latest = { runId: occasion.runId, at: Date.now() };
    store.db
      .insert(uses)
      .values({ lessonId: id, projectId: occasion.projectId, ...latest, [use]: 1 })
      .onConflictDoUpdate({ target: [uses.lessonId, uses.projectId], set: { ...latest, [use]: sql`${uses[use]} + 1` } })
      .run();
    if (use === "failed") rank(store, id, row.trusted, row.failedInARow + 1);
    if (use === "helped" || use === "confirmed") rank(store, id, row.trusted, 0);
  });
}

/** Lets its rewrite be replayed, and brings it back if it was retired. */
export function trust(store: Store, id: string): void {
  setTrust(store, id, true);
}

/** Makes it advice only, until the user trusts it again. */
export function untrust(store: Store, id: string): void {
  setTrust(store, id, false);
}

function setTrust(store: Store, id: string, trusted: boolean): void {
  store.write(() => {
    const row = rowOf(store, id);
    if (!row) return;
    updateRow(store, row, { trusted, withdrawn: !trusted });
    rank(store, id, trusted, trusted ? 0 : row.failedInARow);
  });
}

/** Latest first. */
export function usesOf({ db }: Store, id: string): LessonUse[] {
  const rows = db
    .select()
    .from(uses)
    .innerJoin(projects, eq(uses.projectId, projects.id))
    .where(eq(uses.lessonId, id))
    .orderBy(desc(uses.at))
    .all();
  return rows.map(({ uses: { lessonId, projectId, at, ...counts }, projects: { name } }) => {
    return { project: name, at: isoTime(at), ...counts };
  });
}

/** The chance that it helps next time, by Laplace's rule. Trust counts as half a success. */
export function standingOf(isTrusted: boolean, successes = 0, failures = 0): number {
  const credit = successes + (isTrusted ? 0.5 : 0);
  return (credit + 1) / (credit + failures + 2);
}

function rank(store: Store, id: string, trusted: boolean, failedInARow: number): void {
  const { helped, confirmed, failed } = recordOf(usesOf(store, id));
  const standing = standingOf(trusted, helped + confirmed, failed);
  // One stubborn project must not retire a lesson that has helped many times.
  const retired = failedInARow >= FAILURES_TO_RETIRE && failed > helped;
  store.db.update(lessons).set({ standing, failedInARow, retired }).where(eq(lessons.id, id)).run();
}

export function recordIn({ db }: Store, id: string, projectId: string): UseCounts | undefined {
  return db
    .select()
    .from(uses)
    .where(and(eq(uses.lessonId, id), eq(uses.projectId, projectId)))
    .get();
}
