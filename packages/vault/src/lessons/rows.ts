import { randomBytes } from "node:crypto";
import type { Failure, Lesson, UseCounts } from "@reflexion/core";
import { eq, inArray, ne, type SQL } from "drizzle-orm";
import { projects } from "../schema/history.ts";
import { lessons, uses } from "../schema/lessons.ts";
import { isoTime, type Store } from "../store.ts";
import { reindexing } from "./search-index.ts";

export type LessonRow = typeof lessons.$inferSelect;

export interface Joined {
  lessons: LessonRow;
  projects: typeof projects.$inferSelect | null;
}

/** The project that taught a lesson, where that is on this machine, and the file that it was learned in. */
export type Teacher = { id: string; root: string; file: string | null } | null;

export function teacherOf({ lessons: lesson, projects: project }: Joined): Teacher {
  return project?.root ? { id: project.id, root: project.root, file: lesson.failure.file } : null;
}

export function selectLessons({ db }: Store) {
  return db.select().from(lessons).leftJoin(projects, eq(lessons.projectId, projects.id));
}

/** Hidden starters stay in the file, with their records. */
export function isShown({ showsStarters }: Store): SQL | undefined {
  return showsStarters ? undefined : ne(lessons.origin, "starter");
}

export function rowOf({ db }: Store, id: string): LessonRow | undefined {
  return db.select().from(lessons).where(eq(lessons.id, id)).get();
}

export function updateRow(store: Store, { number }: LessonRow, values: Partial<LessonRow>): void {
  reindexing(store, number, () => store.db.update(lessons).set(values).where(eq(lessons.number, number)).run());
}

export function failureColumns(failure: Failure) {
  const { fingerprint, language, category, type } = failure;
  return { failure, fingerprint, language, category, type };
}

/** Random, so that ids do not collide between vaults. */
export function newId(): string {
  return randomBytes(8).toString("hex");
}

/** SQLite takes only so many parameters. */
const IDS_AT_ONCE = 5000;

export function lessonsOf({ db }: Store, rows: readonly Joined[]): Lesson[] {
  const usesById = new Map(rows.map((row): [string, UseCounts[]] => [row.lessons.id, []]));
  const ids = [...usesById.keys()];
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    const isWanted = inArray(uses.lessonId, ids.slice(start, start + IDS_AT_ONCE));
    for (const use of db.select().from(uses).where(isWanted).all()) usesById.get(use.lessonId)?.push(use);
  }
  return rows.map((row) => lessonOf(row, usesById.get(row.lessons.id) ?? []));
}

function lessonOf({ lessons: row, projects: project }: Joined, byProject: readonly UseCounts[]): Lesson {
  const { id, origin, failure, cause, advice, diff, rewrite, libraries, evidence, command, related } = row;
  return {
    ...{ id, origin, failure, cause, advice, diff, rewrite, libraries, evidence, command, related },
    project: project?.name ?? null,
    private: project?.private ?? false,
    trusted: row.trusted,
    withdrawn: row.withdrawn,
    retired: row.retired,
    record: recordOf(byProject),
    createdAt: isoTime(row.createdAt),
  };
}

export function recordOf(byProject: readonly UseCounts[]): Lesson["record"] {
  const total = (kind: keyof UseCounts) => byProject.reduce((sum, counts) => sum + counts[kind], 0);
  return {
    shown: total("shown"),
    replayed: total("replayed"),
    helped: total("helped"),
    failed: total("failed"),
    confirmed: total("confirmed"),
    projects: byProject.filter(({ helped, confirmed }) => helped + confirmed > 0).length,
  };
}
