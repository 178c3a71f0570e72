import { type Diagnosis, type Failure, matchingFingerprints } from "@reflexion/core";
import { and, desc, eq, inArray, isNull, sql } from "drizzle-orm";
import type { Teacher } from "../lessons/rows.ts";
import { isSharedWith } from "../projects.ts";
import { diagnoses, failures } from "../schema/failures.ts";
import { projects } from "../schema/history.ts";
import type { Occasion, Store } from "../store.ts";
import { scopeOf } from "./sightings.ts";

const MOST_TRIED = 3;
const DIAGNOSES_KEPT = 50;

/** Stores a diagnosis of a failure that the project has met, or says of a stored one whether it helped. */
export function diagnose(
  store: Store,
  fingerprint: string,
  diagnosis: Diagnosis & { helped: boolean | null },
  occasion: Occasion,
): void {
  const { db } = store;
  store.write(() => {
    const isIt = and(eq(failures.fingerprint, fingerprint), inArray(failures.scope, ["", occasion.projectId]));
    const failureId = db.select({ id: failures.id }).from(failures).where(isIt).get()?.id;
    if (failureId === undefined) return;
    const isOfIt = eq(diagnoses.failureId, failureId);
    const isUntried = and(
      isOfIt,
      eq(diagnoses.projectId, occasion.projectId),
      eq(diagnoses.cause, diagnosis.cause),
      eq(diagnoses.strategy, diagnosis.strategy),
      isNull(diagnoses.helped),
    );
    if (db.update(diagnoses).set({ helped: diagnosis.helped }).where(isUntried).run().changes > 0) return;
    db.insert(diagnoses)
      .values({ failureId, ...occasion, ...diagnosis })
      .run();
    const oldestKept = sql`(select id from ${diagnoses} where ${isOfIt} order by id desc limit 1 offset ${DIAGNOSES_KEPT - 1})`;
    db.delete(diagnoses)
      .where(and(isOfIt, sql`${diagnoses.id} < ${oldestKept}`))
      .run();
  });
}

/** Diagnoses of this failure that were acted on and never helped, latest first. */
export function triedInVain(
  { db }: Store,
  failure: Failure,
  projectId: string | null,
): { words: string; teacher: Teacher }[] {
  const words = sql<string>`trim(${diagnoses.cause} || ' ' || ${diagnoses.strategy})`;
  const isOfIt = and(
    inArray(failures.fingerprint, matchingFingerprints(failure.fingerprint)),
    eq(failures.scope, scopeOf(failure, projectId)),
  );
  const rows = db
    .select({ words, id: projects.id, root: projects.root })
    .from(failures)
    .innerJoin(diagnoses, eq(diagnoses.failureId, failures.id))
    .innerJoin(projects, eq(diagnoses.projectId, projects.id))
    .where(and(isOfIt, isSharedWith(projectId)))
    .groupBy(words)
    .having(sql`max(${diagnoses.helped}) = 0`)
    .orderBy(desc(sql`max(${diagnoses.id})`))
    .limit(MOST_TRIED)
    .all();
  return rows.map(({ words, id, root }) => ({ words, teacher: root ? { id, root, file: null } : null }));
}
