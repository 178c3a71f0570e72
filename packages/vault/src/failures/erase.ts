import { type Failure, matchingFingerprints } from "@reflexion/core";
import { and, desc, eq, inArray, ne } from "drizzle-orm";
import type { LessonRow } from "../lessons/rows.ts";
import { diagnoses, failures, sightings } from "../schema/failures.ts";
import { lessons } from "../schema/lessons.ts";
import type { Store } from "../store.ts";
import { failureColumns, refreshStatus } from "./sightings.ts";

/**
 * For a lesson that has just been deleted: erases what its project recorded of the failure. The failure itself stays
 * while another lesson or project has it, without this project's words.
 */
export function eraseMeetings(store: Store, { fingerprint, projectId }: LessonRow): void {
  if (!projectId) return;
  const { db } = store;
  const fingerprints = matchingFingerprints(fingerprint);
  const ofIt = and(inArray(failures.fingerprint, fingerprints), inArray(failures.scope, ["", projectId]));
  const taught = db
    .select()
    .from(lessons)
    .where(and(inArray(lessons.fingerprint, fingerprints), eq(lessons.projectId, projectId)))
    .get();

  for (const { id, failure } of db.select().from(failures).where(ofIt).all()) {
    const meetings = db.select().from(sightings).where(eq(sightings.failureId, id)).orderBy(desc(sightings.id)).all();
    if (!taught && meetings.every((meeting) => meeting.projectId === projectId)) {
      db.delete(failures).where(eq(failures.id, id)).run();
      continue;
    }
    const isGuessedHere = and(
      eq(diagnoses.failureId, id),
      eq(diagnoses.projectId, projectId),
      ne(diagnoses.source, "rule"),
    );
    db.delete(diagnoses).where(isGuessedHere).run();
    if (!taught)
      db.delete(sightings)
        .where(and(eq(sightings.failureId, id), eq(sightings.projectId, projectId)))
        .run();
    if (meetings[0]?.projectId === projectId) {
      const words = { ...(taught?.failure ?? inNoProject(failure)), fingerprint: failure.fingerprint };
      db.update(failures).set(failureColumns(words)).where(eq(failures.id, id)).run();
    }
    refreshStatus(store, id);
  }
}

/** Its signature is what all who met it have in common. */
function inNoProject(failure: Failure): Failure {
  const { type, signature } = failure;
  return {
    ...failure,
    message: signature,
    output: `${type}: ${signature}`,
    file: null,
    line: null,
    frames: [],
    test: null,
  };
}
