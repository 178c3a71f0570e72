import type {
  Category,
  Evidence,
  Failure,
  LanguageName,
  LessonWords,
  Libraries,
  Origin,
  Rewrite,
} from "@reflexion/core";
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { projects, runs } from "./history.ts";

/** What was confirmed, or is said to have been. */
export const lessons = sqliteTable(
  "lessons",
  {
    /** In the order that they entered this vault. It is the row's number in `lesson_search`. */
    number: integer("number").primaryKey(),
    id: text("id").notNull().unique(),
    origin: text("origin").$type<Origin>().notNull(),
    trusted: integer("trusted", { mode: "boolean" }).notNull(),
    /** The user took their trust back. Neither an import nor a passing check gives it again. */
    withdrawn: integer("withdrawn", { mode: "boolean" }).notNull().default(false),
    projectId: text("project_id").references(() => projects.id),
    runId: text("run_id").references(() => runs.id, { onDelete: "set null" }),
    createdAt: integer("created_at").notNull(),
    /** When the user last changed its words. */
    editedAt: integer("edited_at"),
    /** The words that each edit replaced, oldest first. No import overwrites a field that is named here. */
    edits: text("edits", { mode: "json" }).$type<Partial<LessonWords>[]>().notNull().default([]),
    /** From 0 to 1, by its record. Of the lessons for one failure, the highest comes first. */
    standing: real("standing").notNull(),
    /** Failed uses since the last that helped. */
    failedInARow: integer("failed_in_a_row").notNull().default(0),
    retired: integer("retired", { mode: "boolean" }).notNull().default(false),
    // Copied from `failure`, for the indexes.
    fingerprint: text("fingerprint").notNull(),
    language: text("language").$type<LanguageName>(),
    category: text("category").$type<Category>().notNull(),
    type: text("type").notNull(),

    cause: text("cause").notNull(),
    advice: text("advice").notNull(),
    related: text("related", { mode: "json" }).$type<string[]>().notNull(),
    libraries: text("libraries", { mode: "json" }).$type<Libraries>().notNull(),
    evidence: text("evidence").$type<Evidence>(),
    command: text("command"),
    failure: text("failure", { mode: "json" }).$type<Failure>().notNull(),
    rewrite: text("rewrite", { mode: "json" }).$type<Rewrite>(),
    diff: text("diff").notNull(),
  },
  (table) => [
    index("lessons_by_fingerprint").on(table.fingerprint, table.standing),
    index("lessons_by_origin").on(table.origin, table.fingerprint),
    index("lessons_by_run").on(table.runId).where(sql`run_id is not null`),
    index("lessons_with_rewrite").on(table.standing).where(sql`rewrite is not null`),
    index("lessons_retired").on(table.origin).where(sql`retired`),
  ],
);

/** A lesson's record in one project. */
export const uses = sqliteTable(
  "uses",
  {
    lessonId: text("lesson_id")
      .notNull()
      .references(() => lessons.id, { onDelete: "cascade" }),
    projectId: text("project_id")
      .notNull()
      .references(() => projects.id),
    /** Of the latest use. */
    runId: text("run_id").references(() => runs.id, { onDelete: "set null" }),
    at: integer("at").notNull(),
    shown: integer("shown").notNull().default(0),
    replayed: integer("replayed").notNull().default(0),
    helped: integer("helped").notNull().default(0),
    failed: integer("failed").notNull().default(0),
    confirmed: integer("confirmed").notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.lessonId, table.projectId] }), index("uses_by_run").on(table.runId)],
);

/** Kept by triggers, so that a list's total costs the same however many lessons there are. Empty stands for null. */
export const lessonCounts = sqliteTable(
  "lesson_counts",
  {
    projectId: text("project_id").notNull(),
    language: text("language").$type<LanguageName | "">().notNull(),
    category: text("category").$type<Category>().notNull(),
    origin: text("origin").$type<Origin>().notNull(),
    lessons: integer("lessons").notNull(),
  },
  (table) => [primaryKey({ columns: [table.projectId, table.language, table.category, table.origin] })],
);

/** So that an upgrade does not bring them back. */
export const forgottenStarters = sqliteTable("forgotten_starters", { id: text("id").primaryKey() });
