import { eq } from "drizzle-orm";
import { notes } from "./schema/history.ts";
import type { Store } from "./store.ts";

type Name = "fingerprint-version" | "starters" | "pruned-on";

export function noteOf({ db }: Store, name: Name): string | undefined {
  return db.select().from(notes).where(eq(notes.name, name)).get()?.value;
}

export function setNote({ db }: Store, name: Name, value: string): void {
  db.insert(notes).values({ name, value }).onConflictDoUpdate({ target: notes.name, set: { value } }).run();
}

/** Does the work unless the note shows it done. Of several processes that find it due, only one does it. */
export function onceFor(store: Store, name: Name, value: string, work: () => void): void {
  if (noteOf(store, name) === value) return;
  store.write(() => {
    if (noteOf(store, name) === value) return;
    work();
    setNote(store, name, value);
  });
}
