import {
  commandLine,
  failuresOf,
  type ListedRun,
  modelAttempts,
  type ProcessMark,
  RunEvent,
  type RunQuery,
  type RunResult,
  type RunState,
  type TimedEvent,
} from "@reflexion/core";
import { and, between, count, desc, eq, gte, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { curesIn } from "./cures.ts";
import { idsOf, register } from "./projects.ts";
import { events, projects, runs } from "./schema/history.ts";
import { isoTime, type Paged, type Store } from "./store.ts";

/** The vault looks at no process itself. Only this tells a running run from a killed one. */
type IsRunning = (process: ProcessMark) => boolean;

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

/** Appends the event of a run under way, whose row then has the totals of `state`: it may be killed at any time. */
export function record(store: Store, event: TimedEvent, state: RunState): void {
  const { id, modelCalls, tokens, costUsd, durationMs, updatedAt } = state;
  const [failure] = "verdict" in event ? failuresOf(event.verdict) : [];
  const totals = {
    ...{ attempts: modelAttempts(state), modelCalls, tokens: tokens.input + tokens.output, costUsd },
    ...{ durationMs, updatedAt, category: sql`coalesce(${runs.category}, ${failure?.category ?? null})` },
  };
  store.write(() => {
    append(store, id, event);
    store.db.update(runs).set(totals).where(eq(runs.id, id)).run();
  });
}

export function finish({ db, write }: Store, result: RunResult): void {
  const ending = { outcome: result.outcome, solvedBy: result.solvedBy, cures: curesIn(result) };
  write(() => db.update(runs).set(ending).where(eq(runs.id, result.id)).run());
}

/** Makes a run that ended or was killed a running one again, in this process. */
export function reopen({ db, write }: Store, id: string, process: ProcessMark): void {
  const unended = { outcome: null, solvedBy: null, cures: null };
  write(() =>
    db
      .update(runs)
      .set({ ...unended, process })
      .where(eq(runs.id, id))
      .run(),
  );
}

/** Newest first. */
export function list(store: Store, query: RunQuery, isRunning: IsRunning): Paged<ListedRun> {
  const { limit, offset, project, outcome } = query;
  const isThere = project === undefined ? undefined : inArray(runs.projectId, idsOf(store, project));
  const newestFirst = (which: SQL | undefined) => select(store, which).orderBy(desc(runs.startedAt));
  if (outcome === "running" || outcome === "killed") {
    const unended = newestFirst(and(isThere, isNull(runs.outcome))).all();
    const found = unended.map((row) => listed(row, isRunning)).filter((run) => run.outcome === outcome);
    return { total: found.length, capped: false, items: found.slice(offset, offset + limit) };
  }
  const isWanted = and(isThere, outcome && eq(runs.outcome, outcome));
  const total = store.db.select({ total: count() }).from(runs).where(isWanted).get()?.total ?? 0;
  const rows = newestFirst(isWanted).limit(limit).offset(offset).all();
  return { total, capped: false, items: rows.map((row) => listed(row, isRunning)) };
}

/** At most two, which is enough to tell that a prefix is ambiguous. */
export function withPrefix(store: Store, prefix: string, isRunning: IsRunning): ListedRun[] {
  return select(store, between(runs.id, prefix, `${prefix}~`))
    .limit(2)
    .all()
    .map((row) => listed(row, isRunning));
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

type Row = { runs: typeof runs.$inferSelect; projects: typeof projects.$inferSelect };

function listed(row: Row, isRunning: IsRunning): ListedRun {
  const { projectId, startedAt, updatedAt, category, cures, process, outcome, ...run } = row.runs;
  return {
    ...run,
    outcome: outcome ?? (isRunning(process) ? "running" : "killed"),
    project: row.projects.name,
    startedAt: isoTime(startedAt),
    updatedAt: isoTime(updatedAt ?? startedAt),
  };
}
