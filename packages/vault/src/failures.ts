import type { Diagnosis, Failure } from "@reflexion/core";
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import type { Connection } from "./connect.ts";
import { diagnoses, failures } from "./schema.ts";

/** Where a failure was met. */
export interface Sighting {
  projectId: string;
  runId: string;
}

const MOST_TRIED = 3;

export function failuresIn(db: Connection, fingerprintVersion: number) {
  /** The row of this run's first meeting with a failure. */
  function idOf(runId: string, fingerprint: string): number | undefined {
    const isIt = and(eq(failures.runId, runId), eq(failures.fingerprint, fingerprint));
    return db.select({ id: failures.id }).from(failures).where(isIt).get()?.id;
  }

  return {
    /** Stores a failure, once for each run, with the rule's own suggestion as its first diagnosis. */
    record(failure: Failure, sighting: Sighting): void {
      const { fingerprint, category, suggestion } = failure;
      if (idOf(sighting.runId, fingerprint) !== undefined) return;
      const row = { ...sighting, fingerprint, fingerprintVersion, category, failure, seenAt: Date.now() };
      const { id } = db.insert(failures).values(row).returning({ id: failures.id }).get();
      db.insert(diagnoses).values({ failureId: id, source: "rule", cause: "", strategy: suggestion }).run();
    },

    /** Stores a diagnosis of a failure that this run has recorded, or says of a stored one whether it helped. */
    diagnose(runId: string, fingerprint: string, diagnosis: Diagnosis, helped: boolean | null): void {
      const failureId = idOf(runId, fingerprint);
      if (failureId === undefined) return;
      const isUntried = and(
        eq(diagnoses.failureId, failureId),
        eq(diagnoses.cause, diagnosis.cause),
        eq(diagnoses.strategy, diagnosis.strategy),
        isNull(diagnoses.helped),
      );
      const { changes } = db.update(diagnoses).set({ helped }).where(isUntried).run();
      if (changes === 0)
        db.insert(diagnoses)
          .values({ failureId, ...diagnosis, helped })
          .run();
    },

    /** Diagnoses of this failure that were acted on and never helped, latest first. */
    triedInVain({ fingerprint, portable }: Failure, projectId: string): string[] {
      const words = sql<string>`trim(${diagnoses.cause} || ' ' || ${diagnoses.strategy})`;
      const rows = db
        .select({ words })
        .from(diagnoses)
        .innerJoin(failures, eq(diagnoses.failureId, failures.id))
        .where(and(eq(failures.fingerprint, fingerprint), portable ? undefined : eq(failures.projectId, projectId)))
        .groupBy(words)
        .having(sql`max(${diagnoses.helped}) = 0`)
        .orderBy(desc(sql`max(${diagnoses.id})`))
        .limit(MOST_TRIED)
        .all();
      return rows.map((row) => row.words);
    },
  };
}
