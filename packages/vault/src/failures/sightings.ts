import type { Failure, FailureStatus } from "@reflexion/core";
import { and, desc, eq, lte, sql } from "drizzle-orm";
import { diagnoses, failures, sightings } from "../schema/failures.ts";
import type { Occasion, Store } from "../store.ts";

const SIGHTINGS_KEPT = 20;
/** The least recently met go first. */
const FAILURES_KEPT = 10_000;

/** Stores a meeting with a failure, once for each run. Gives the failure's status in that project. */
export function record(store: Store, failure: Failure, occasion: Occasion): FailureStatus {
  const { db } = store;
  return store.write(() => {
    const known = idOf(store, failure, occasion.projectId);
    const earlier = known === undefined ? [] : sightingsIn(store, known, occasion.projectId);
    const last = earlier[0]?.status ?? "open";
    if (occasion.runId && earlier.some(({ runId }) => runId === occasion.runId)) return last;

    const failureId = saveLatest(store, failure, occasion, known);
    const status = last === "fixed" ? "returned" : last;
    db.insert(sightings)
      .values({ failureId, ...occasion, seenAt: Date.now(), status })
      .run();
    const dropped = earlier[SIGHTINGS_KEPT - 1];
    if (dropped)
      db.delete(sightings)
        .where(and(isIn(failureId, occasion.projectId), lte(sightings.id, dropped.id)))
        .run();
    setStatus(store, failureId, occasion.projectId, status);
    return status;
  });
}

/** Says that these failures are gone from a project. */
export function markFixed(store: Store, gone: readonly Failure[], projectId: string): void {
  store.write(() => {
    for (const failure of gone) {
      const failureId = idOf(store, failure, projectId);
      if (failureId !== undefined) setStatus(store, failureId, projectId, "fixed");
    }
  });
}

/** Sets the status of all that a run met and did not leave behind: `fixed` once its change is written, and `open` if that is undone. */
export function markRun(store: Store, runId: string, status: FailureStatus, except: readonly Failure[] = []): void {
  store.write(() => {
    const met = store.db.select().from(sightings).where(eq(sightings.runId, runId)).all();
    for (const { failureId, projectId } of met) {
      const remains = except.some((failure) => idOf(store, failure, projectId) === failureId);
      if (!remains) setStatus(store, failureId, projectId, status);
    }
  });
}

export function scopeOf(failure: Failure, projectId: string | null): string {
  return failure.portable ? "" : (projectId ?? "none");
}

export function idOf({ db }: Store, failure: Failure, projectId: string): number | undefined {
  const isIt = and(eq(failures.fingerprint, failure.fingerprint), eq(failures.scope, scopeOf(failure, projectId)));
  return db.select({ id: failures.id }).from(failures).where(isIt).get()?.id;
}

export function failureColumns(failure: Failure) {
  const { fingerprint, language, category, type, message, file, test } = failure;
  return { failure, fingerprint, language, category, words: [type, message, file, test].join(" ") };
}

/** A failure is as bad as it is in any project. */
export function refreshStatus({ db }: Store, failureId: number): void {
  const isOfIt = eq(sightings.failureId, failureId);
  const rows = db.selectDistinct({ status: sightings.status }).from(sightings).where(isOfIt).all();
  const status = (["returned", "open"] as const).find((worst) => rows.some((row) => row.status === worst)) ?? "fixed";
  db.update(failures).set({ status }).where(eq(failures.id, failureId)).run();
}

function saveLatest({ db }: Store, failure: Failure, occasion: Occasion, known: number | undefined): number {
  const recency = sql`(select coalesce(max(recency), 0) + 1 from ${failures})`;
  const latest = { ...failureColumns(failure), recency, lastSeen: Date.now() };
  if (known !== undefined) {
    const count = sql`${failures.count} + 1`;
    db.update(failures)
      .set({ ...latest, count })
      .where(eq(failures.id, known))
      .run();
    return known;
  }
  const first = {
    scope: scopeOf(failure, occasion.projectId),
    status: "open" as const,
    count: 1,
    firstSeen: Date.now(),
  };
  const { id } = db
    .insert(failures)
    .values({ ...latest, ...first })
    .returning({ id: failures.id })
    .get();
  db.insert(diagnoses)
    .values({ failureId: id, ...occasion, source: "rule", cause: "", strategy: failure.suggestion })
    .run();
  const oldestKept = sql`(select recency from ${failures} order by recency desc limit 1 offset ${FAILURES_KEPT - 1})`;
  db.delete(failures).where(sql`${failures.recency} < ${oldestKept}`).run();
  return id;
}

function setStatus(store: Store, failureId: number, projectId: string, status: FailureStatus): void {
  store.db.update(sightings).set({ status }).where(isIn(failureId, projectId)).run();
  refreshStatus(store, failureId);
}

/** Latest first. */
function sightingsIn({ db }: Store, failureId: number, projectId: string) {
  return db.select().from(sightings).where(isIn(failureId, projectId)).orderBy(desc(sightings.id)).all();
}

function isIn(failureId: number, projectId: string) {
  return and(eq(sightings.failureId, failureId), eq(sightings.projectId, projectId));
}
