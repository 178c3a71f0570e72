import {
  commandLine,
  type ListedRun,
  type Outcome,
  type ProcessMark,
  RunEvent,
  type RunQuery,
  type RunResult,
  type RunState,
  type TimedEvent,
} from "@reflexion/core";
import { and, between, count, desc, eq, gte, inArray, type SQL, sql } from "drizzle-orm";
import { idsOf, register } from "./projects.ts";
import { events, projects, runs } from "./schema/history.ts";
import { isoTime, type Paged, type Store } from "./store.ts";

export interface RunRecord extends Omit<ListedRun, "outcome"> {
  /** Null until it ends, and for ever if it was killed. */
  outcome: Outcome | null;
  process: ProcessMark;
}

export function begin(store: Store, state: Pick<RunState, "id" | "job" | "startedAt">, process: ProcessMark): void {
  const { id, job, startedAt } = state;
  const title = job.command ? commandLine(job.command) : (job.goal.split("\n", 1)[0] ?? "");
  store.write(() => {
    register(store, job.project);
    store.db.insert(runs).values({ id, projectId: job.project.id, kind: job.kind, title, process, startedAt }).run();
  });
}

export function append({ db, write }: Store, runId: string, { at, ...event }: TimedEvent): void {
  const position = sql`(select coalesce(max(position) + 1, 0) from ${events} where run_id = ${runId})`;
  write(() => db.insert(events).values({ runId, position, at, event }).run());
}

export function finish({ db, write }: Store, result: RunResult): void {
  const { id, outcome, solvedBy, attempts, modelCalls, tokens, durationMs } = result;
  const totals = { outcome, solvedBy, attempts, modelCalls, tokens: tokens.input + tokens.output, durationMs };
  write(() => db.update(runs).set(totals).where(eq(runs.id, id)).run());
}

/** Makes a run that ended or was killed a running one again, in this process. */
export function reopen({ db, write }: Store, id: string, process: ProcessMark): void {
  const unended = { outcome: null, solvedBy: null, durationMs: null };
  write(() =>
    db
      .update(runs)
      .set({ ...unended, process })
      .where(eq(runs.id, id))
      .run(),
  );
}

/** Newest first. */
export function list(store: Store, { limit, offset, project, outcome }: RunQuery): Paged<RunRecord> {
  const isWanted = and(
    project === undefined ? undefined : inArray(runs.projectId, idsOf(store, project)),
    outcome && eq(runs.outcome, outcome),
  );
  const total = store.db.select({ total: count() }).from(runs).where(isWanted).get()?.total ?? 0;
  const rows = select(store, isWanted).orderBy(desc(runs.startedAt)).limit(limit).offset(offset).all();
  return { total, capped: false, items: rows.map(recordOf) };
}

/** At most two, which is enough to tell that a prefix is ambiguous. */
export function withPrefix(store: Store, prefix: string): RunRecord[] {
  return select(store, between(runs.id, prefix, `${prefix}~`))
    .limit(2)
    .all()
    .map(recordOf);
}

export function journal(store: Store, runId: string): TimedEvent[] {
  return journalFrom(store, runId, 0).events;
}

/** `next` is the position to ask from for what follows. */
export function journalFrom({ db }: Store, runId: string, from: number): { events: TimedEvent[]; next: number } {
  const isWanted = and(eq(events.runId, runId), gte(events.position, from));
  const rows = db.select().from(events).where(isWanted).orderBy(events.position).all();
  return {
    events: rows.map(({ at, event }) => ({ ...RunEvent.parse(event), at })),
    next: (rows.at(-1)?.position ?? from - 1) + 1,
  };
}

function select({ db }: Store, which: SQL | undefined) {
  return db.select().from(runs).innerJoin(projects, eq(runs.projectId, projects.id)).where(which);
}

function recordOf(row: { runs: typeof runs.$inferSelect; projects: typeof projects.$inferSelect }): RunRecord {
  const { projectId, startedAt, category, ...run } = row.runs;
  return { ...run, project: row.projects.name, startedAt: isoTime(startedAt) };
}
