import type { ProcessMark } from "@reflexion/core";
import { desc, eq, sql } from "drizzle-orm";
import { onceFor } from "./notes.ts";
import { runs } from "./schema/history.ts";
import type { Store } from "./store.ts";

export interface StoredRun {
  id: string;
  startedAt: number;
  /** Null once it has ended. */
  process: ProcessMark | null;
  /** Of its journal. */
  bytes: number;
}

/** Newest first. */
export function storedRuns({ db }: Store): StoredRun[] {
  const bytes = sql<number>`(select total(octet_length(event)) from events where run_id = runs.id)`;
  const { id, startedAt, process, outcome } = runs;
  const rows = db.select({ id, startedAt, process, outcome, bytes }).from(runs).orderBy(desc(startedAt)).all();
  return rows.map(({ outcome, process, ...run }) => ({ ...run, process: outcome ? null : process }));
}

/** With their journals. The lessons that they taught and the failures that they met stay. */
export function removeRuns({ db, write }: Store, ids: readonly string[]): void {
  write(() => {
    const remove = db
      .delete(runs)
      .where(eq(runs.id, sql.placeholder("id")))
      .prepare();
    for (const id of ids) remove.run({ id });
  });
}

/** Gives free pages back to the disk. Without this they are reused, so the file does not grow. */
export function shrink({ db }: Store): void {
  db.$client.exec("vacuum");
}

/** True for the first caller of each day. */
export function isDue(store: Store): boolean {
  let isFirst = false;
  onceFor(store, "pruned-on", new Date().toISOString().slice(0, 10), () => {
    isFirst = true;
  });
  return isFirst;
}
