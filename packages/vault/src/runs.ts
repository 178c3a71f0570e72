import {
  commandLine,
  type Outcome,
  ProcessMark,
  RunEvent,
  type RunResult,
  type RunState,
  type TimedEvent,
} from "@reflexion/core";
import { count, desc, eq, sql } from "drizzle-orm";
import type { Connection } from "./connect.ts";
import type { Page, Paged } from "./paging.ts";
import { events, projects, runs } from "./schema.ts";

export interface RunRecord {
  id: string;
  kind: "run" | "fix";
  /** The command, or the task's first line. */
  title: string;
  project: string;
  startedAt: string;
  /** Null until it ends, and for ever if it was killed. */
  outcome: Outcome | null;
  process: ProcessMark;
  solvedBy: "model" | "replay" | null;
  attempts: number;
  modelCalls: number;
  tokens: number;
  durationMs: number | null;
}

export function runsIn(db: Connection) {
  const select = () => db.select().from(runs).innerJoin(projects, eq(runs.projectId, projects.id));

  return {
    begin({ id, job, startedAt }: Pick<RunState, "id" | "job" | "startedAt">, process: ProcessMark): void {
      const title = job.command ? commandLine(job.command) : (job.goal.split("\n", 1)[0] ?? "");
      db.insert(projects).values(job.project).onConflictDoUpdate({ target: projects.id, set: job.project }).run();
      db.insert(runs).values({ id, projectId: job.project.id, kind: job.kind, title, process, startedAt }).run();
    },

    append(runId: string, { at, ...event }: TimedEvent): void {
      const position = sql`(select coalesce(max(position) + 1, 0) from ${events} where run_id = ${runId})`;
      db.insert(events).values({ runId, position, at, event }).run();
    },

    finish({ id, outcome, solvedBy, attempts, modelCalls, tokens, durationMs }: RunResult): void {
      const totals = { outcome, solvedBy, attempts, modelCalls, tokens: tokens.input + tokens.output, durationMs };
      db.update(runs).set(totals).where(eq(runs.id, id)).run();
    },

    /** Newest first. */
    list({ limit, offset }: Page, projectId?: string): Paged<RunRecord> {
      const isWanted = projectId ? eq(runs.projectId, projectId) : undefined;
      const total = db.select({ total: count() }).from(runs).where(isWanted).get()?.total ?? 0;
      const rows = select().where(isWanted).orderBy(desc(runs.startedAt)).limit(limit).offset(offset).all();
      return { total, items: rows.map(recordOf) };
    },

    /** At most two, which is enough to tell that a prefix is ambiguous. */
    withPrefix(prefix: string): RunRecord[] {
      return select()
        .where(sql`${runs.id} between ${prefix} and ${`${prefix}~`}`)
        .limit(2)
        .all()
        .map(recordOf);
    },

    journal(runId: string): TimedEvent[] {
      const rows = db.select().from(events).where(eq(events.runId, runId)).orderBy(events.position).all();
      return rows.map(({ at, event }) => ({ ...RunEvent.parse(event), at }));
    },
  };
}

function recordOf(row: { runs: typeof runs.$inferSelect; projects: typeof projects.$inferSelect }): RunRecord {
  const { projectId, startedAt, process, ...run } = row.runs;
  return {
    ...run,
    project: row.projects.name,
    startedAt: new Date(startedAt).toISOString(),
    process: ProcessMark.parse(process),
  };
}
