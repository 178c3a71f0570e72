import type { Category, CureSource, JobSummary, Outcome, ProcessMark } from "@reflexion/core";
import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";

// In every table, times are milliseconds since the epoch.

/** Facts about the vault itself, such as the version of its fingerprints. */
export const notes = sqliteTable("notes", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

export const projects = sqliteTable(
  "projects",
  {
    /** A hash of the repository's identity. */
    id: text("id").primaryKey(),
    name: text("name").notNull(),
    /** Where it was last seen. Null for one known only from imported lessons. */
    root: text("root"),
    /** It keeps its lessons to itself. */
    private: integer("private", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("projects_by_name").on(table.name)],
);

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
    /** Of its first failure. */
    category: text("category").$type<Category>(),
    outcome: text("outcome").$type<Outcome>(),
    solvedBy: text("solved_by").$type<"model" | "derived" | "replay">(),
    attempts: integer("attempts").notNull().default(0),
    modelCalls: integer("model_calls").notNull().default(0),
    tokens: integer("tokens").notNull().default(0),
    /** Null once any call had an unknown price. */
    costUsd: real("cost_usd").default(0),
    durationMs: integer("duration_ms"),
    /** When the totals above were last brought up to date. */
    updatedAt: integer("updated_at"),
    /** How many failures each source cured. */
    cures: text("cures", { mode: "json" }).$type<Partial<Record<CureSource, number>>>(),
  },
  (table) => [
    index("runs_by_time").on(table.startedAt),
    index("runs_by_project").on(table.projectId, table.startedAt),
    index("runs_by_outcome").on(table.outcome, table.startedAt),
  ],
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
