import { RunEvent } from "@reflexion/core";
import { and, eq, sql } from "drizzle-orm";
import { eraseMeetings } from "../failures/erase.ts";
import { events } from "../schema/history.ts";
import { forgottenStarters, lessons } from "../schema/lessons.ts";
import type { Store } from "../store.ts";
import { type LessonRow, rowOf } from "./rows.ts";
import { rebuildIndexes } from "./search-index.ts";

export interface Erasure {
  /** The runs that had taught it or replayed it. Their journals lost their detail. */
  runIds: string[];
  /** False if another process was reading, so that old pages stay in the WAL until it has finished. */
  isWalEmpty: boolean;
}

const ERASED = "[erased with a forgotten lesson]";

/** Erases a lesson and whatever quotes it: its project's record of the failure, journals, both indexes, free pages and the WAL. */
export function forget(store: Store, id: string): Erasure {
  const database = store.db.$client;
  // So that a process killed before the VACUUM has still overwritten the rows themselves.
  database.pragma("secure_delete = ON");
  const runIds = store.write(() => {
    const row = rowOf(store, id);
    if (!row) return [];
    store.db.delete(lessons).where(eq(lessons.id, id)).run();
    // A starter's text is public, so no history need go with it.
    if (row.origin === "starter") store.db.insert(forgottenStarters).values({ id }).onConflictDoNothing().run();
    if (row.origin !== "starter") eraseMeetings(store, row);
    const stripped = row.origin === "starter" ? [] : eraseQuotes(store, row);
    rebuildIndexes(store);
    return stripped;
  });
  database.exec("vacuum");
  const isBusy = database.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
  database.pragma("secure_delete = OFF");
  return { runIds, isWalEmpty: !isBusy };
}

function eraseQuotes(store: Store, { id }: LessonRow): string[] {
  const mentions = store.db
    .select()
    .from(events)
    .where(sql`instr(${events.event}, ${JSON.stringify(id)})`)
    .all();
  const made = mentions.filter(({ event }) => ["learned", "attempted"].includes(RunEvent.parse(event).type));
  const makers = new Set(made.map(({ runId }) => runId));
  for (const runId of new Set(mentions.map((mention) => mention.runId))) {
    rewriteJournal(store, runId, (event) => (makers.has(runId) ? withoutDetail(event) : withoutQuote(event, id)));
  }
  return [...makers];
}

function rewriteJournal({ db }: Store, runId: string, change: (event: RunEvent) => RunEvent | undefined): void {
  for (const row of db.select().from(events).where(eq(events.runId, runId)).all()) {
    const event = change(RunEvent.parse(row.event));
    const isIt = and(eq(events.runId, runId), eq(events.position, row.position));
    if (event) db.update(events).set({ event }).where(isIt).run();
    else db.delete(events).where(isIt).run();
  }
}

/** A run that made the fix holds it throughout. What stays is what `undo` and the list of runs need. */
function withoutDetail(event: RunEvent): RunEvent | undefined {
  if (event.type === "finished") return { ...event, reason: ERASED, hint: null };
  if (event.type === "model-called") return { ...event, prompt: ERASED, reply: ERASED };
  return ["started", "applied", "undone"].includes(event.type) ? event : undefined;
}

/** A run that was only shown the lesson holds it in what was recalled, and in its prompts. */
function withoutQuote(event: RunEvent, id: string): RunEvent {
  if (event.type === "recalled")
    return { ...event, matches: event.matches.filter((match) => match.id !== id), tried: [] };
  return event.type === "model-called" ? { ...event, prompt: ERASED } : event;
}
