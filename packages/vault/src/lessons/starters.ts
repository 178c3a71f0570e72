import { readFileSync, statSync } from "node:fs";
import { eq } from "drizzle-orm";
import { onceFor } from "../notes.ts";
import { forgottenStarters, lessons } from "../schema/lessons.ts";
import type { Store } from "../store.ts";
import { readEntries } from "./file-format.ts";
import { indexingNew, reindexing } from "./search-index.ts";
import { follow, inserter } from "./transfer.ts";

/** Keeps the vault's starters as the shipped file has them. While that is unchanged, this costs one `stat`. */
export function loadStarters(store: Store, file: string): void {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat) return;
  onceFor(store, "starters", `${stat.size} bytes, changed at ${stat.ctimeMs}`, () => {
    const { db } = store;
    const forgotten = new Set(
      db
        .select()
        .from(forgottenStarters)
        .all()
        .map(({ id }) => id),
    );
    const entries = readEntries(readFileSync(file, "utf8"), store.fingerprints, { areStarters: true });
    const missing = new Map(entries.filter(({ id }) => !forgotten.has(id)).map((entry) => [entry.id, entry]));

    for (const row of db.select().from(lessons).where(eq(lessons.origin, "starter")).all()) {
      const entry = missing.get(row.id);
      // One that is no longer shipped was withdrawn as wrong.
      if (entry) follow(store, row, entry);
      else reindexing(store, row.number, () => db.delete(lessons).where(eq(lessons.id, row.id)).run());
      missing.delete(row.id);
    }
    // Lists are newest first, so this gives them the file's order.
    indexingNew(store, () => [...missing.values()].reverse().forEach(inserter(store, "starter", true)));
  });
}
