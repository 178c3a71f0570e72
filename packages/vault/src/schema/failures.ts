import type { Category, Diagnosis, Failure, FailureStatus, LanguageName } from "@reflexion/core";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { projects, runs } from "./history.ts";

/** What was observed: a row for each fingerprint. */
export const failures = sqliteTable(
  "failures",
  {
    id: integer("id").primaryKey({ autoIncrement: true }),
    fingerprint: text("fingerprint").notNull(),
    /** A mere symptom is another failure in each project, so this is its project's id. Otherwise empty. */
    scope: text("scope").notNull(),
    /** Highest for the one met last. It is the row's number in `failure_search`, which so answers newest first. */
    recency: integer("recency").notNull(),
    status: text("status").$type<FailureStatus>().notNull(),
    language: text("language").$type<LanguageName>(),
    category: text("category").$type<Category>().notNull(),
    count: integer("count").notNull(),
    firstSeen: integer("first_seen").notNull(),
    lastSeen: integer("last_seen").notNull(),
    /** What a search looks in. */
    words: text("words").notNull(),
    /** As it was last met. */
    failure: text("failure", { mode: "json" }).$type<Failure>().notNull(),
  },
  (table) => [
    uniqueIndex("failures_by_fingerprint").on(table.fingerprint, table.scope),
    uniqueIndex("failures_by_recency").on(table.recency),
    index("failures_by_status").on(table.status, table.recency),
    index("failures_by_language").on(table.language, table.recency),
    index("failures_by_category").on(table.category, table.recency),
  ],
);

function ofFailureInProject() {
  return {
    id: integer("id").primaryKey(),
    failureId: integer("failure_id")
      .notNull()
      .references(() => failures.id, { onDelete: "cascade" }),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id),
    /** Null for `check`, and once the run is pruned. */
    runId: text("run_id").references(() => runs.id, { onDelete: "set null" }),
  };
}

/** The latest meetings with a failure in each project. */
export const sightings = sqliteTable(
  "sightings",
  {
    ...ofFailureInProject(),
    seenAt: integer("seen_at").notNull(),
    /** The same for all of a failure's sightings in one project. */
    status: text("status").$type<FailureStatus>().notNull(),
  },
  (table) => [
    index("sightings_by_failure").on(table.failureId, table.projectId),
    index("sightings_by_project").on(table.projectId, table.failureId),
    index("sightings_by_run").on(table.runId),
  ],
);

/** What was guessed, and whether acting on it helped. */
export const diagnoses = sqliteTable(
  "diagnoses",
  {
    ...ofFailureInProject(),
    source: text("source").$type<Diagnosis["source"]>().notNull(),
    cause: text("cause").notNull(),
    strategy: text("strategy").notNull(),
    /** Null until an attempt has acted on it. */
    helped: integer("helped", { mode: "boolean" }),
  },
  (table) => [index("diagnoses_by_failure").on(table.failureId), index("diagnoses_by_run").on(table.runId)],
);
