import type { Category, Diagnosis, Failure, JobSummary, Origin, Outcome, ProcessMark } from "@reflexion/core";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

// Times are milliseconds since the epoch. JSON columns are checked with zod when they are read.

export const projects = sqliteTable("projects", {
  /** A hash of the repository's identity. */
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  /** Where it was last seen. */
  root: text("root").notNull(),
});

export const runs = sqliteTable(
  "runs",
  {
    id: text("id").primaryKey(),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id),
    kind: text("kind").$type<JobSummary["kind"]>().notNull(),
    title: text("title").notNull(),
    /** With no outcome, this tells a running run from a killed one. */
    process: text("process", { mode: "json" }).$type<ProcessMark>().notNull(),
    startedAt: integer("started_at").notNull(),
    outcome: text("outcome").$type<Outcome>(),
    solvedBy: text("solved_by").$type<"model" | "replay">(),
    attempts: integer("attempts").notNull().default(0),
    modelCalls: integer("model_calls").notNull().default(0),
    tokens: integer("tokens").notNull().default(0),
    durationMs: integer("duration_ms"),
  },
  (table) => [index("runs_by_time").on(table.startedAt), index("runs_by_project").on(table.projectId, table.startedAt)],
);

export const events = sqliteTable(
  "events",
  {
    runId: text("run_id")
      .notNull()
      .references(() => runs.id, { onDelete: "cascade" }),
    position: integer("position").notNull(),
    at: integer("at").notNull(),
    event: text("event", { mode: "json" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.position] })],
);

/** What was observed: a row for each time that a failure was met. */
export const failures = sqliteTable(
  "failures",
  {
    id: integer("id").primaryKey(),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id),
    runId: text("run_id").references(() => runs.id, { onDelete: "set null" }),
    fingerprint: text("fingerprint").notNull(),
    fingerprintVersion: integer("fingerprint_version").notNull(),
    category: text("category").$type<Category>().notNull(),
    failure: text("failure", { mode: "json" }).$type<Failure>().notNull(),
    seenAt: integer("seen_at").notNull(),
  },
  (table) => [index("failures_by_fingerprint").on(table.fingerprint), index("failures_by_run").on(table.runId)],
);

/** What was guessed, and whether acting on it helped. */
export const diagnoses = sqliteTable(
  "diagnoses",
  {
    id: integer("id").primaryKey(),
    failureId: integer("failure_id")
      .notNull()
      .references(() => failures.id, { onDelete: "cascade" }),
    source: text("source").$type<Diagnosis["source"]>().notNull(),
    cause: text("cause").notNull(),
    strategy: text("strategy").notNull(),
    /** Null until an attempt has acted on it. */
    helped: integer("helped", { mode: "boolean" }),
  },
  (table) => [index("diagnoses_by_failure").on(table.failureId)],
);

/** What was confirmed. */
export const lessons = sqliteTable(
  "lessons",
  {
    id: text("id").primaryKey(),
    projectId: text("project_id").references(() => projects.id),
    runId: text("run_id").references(() => runs.id, { onDelete: "set null" }),
    origin: text("origin").$type<Origin>().notNull(),
    fingerprint: text("fingerprint").notNull(),
    fingerprintVersion: integer("fingerprint_version").notNull(),
    failure: text("failure", { mode: "json" }).$type<Failure>().notNull(),
    cause: text("cause").notNull(),
    advice: text("advice").notNull(),
    diff: text("diff").notNull(),
    related: text("related", { mode: "json" }).$type<string[]>().notNull(),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [index("lessons_by_fingerprint").on(table.fingerprint), index("lessons_by_time").on(table.createdAt)],
);
