import { randomBytes } from "node:crypto";
import { type Failure, Lesson, type LessonDraft, type Match } from "@reflexion/core";
import { and, count, desc, eq } from "drizzle-orm";
import type { Connection } from "./connect.ts";
import type { Sighting } from "./failures.ts";
import type { Page, Paged } from "./paging.ts";
import { lessons, projects } from "./schema.ts";

const MOST_MATCHES = 3;

export function lessonsIn(db: Connection, fingerprintVersion: number) {
  const select = () => db.select().from(lessons).leftJoin(projects, eq(lessons.projectId, projects.id));

  return {
    /** Stores a fix that this vault saw pass, and returns its id. The same diff for the same failure is one lesson. */
    learn(draft: LessonDraft, sighting: Sighting): string {
      const { fingerprint } = draft.failure;
      const isSame = and(
        eq(lessons.fingerprint, fingerprint),
        eq(lessons.diff, draft.diff),
        eq(lessons.projectId, sighting.projectId),
      );
      const known = db.select({ id: lessons.id }).from(lessons).where(isSame).get();
      if (known) return known.id;
      // Random, so that ids do not collide between vaults.
      const id = randomBytes(8).toString("hex");
      const row = { id, ...draft, ...sighting, fingerprint, fingerprintVersion, related: [], createdAt: Date.now() };
      db.insert(lessons)
        .values({ ...row, origin: "verified" })
        .run();
      return id;
    },

    /** Newest first. */
    list({ limit, offset }: Page): Paged<Lesson> {
      const total = db.select({ total: count() }).from(lessons).get()?.total ?? 0;
      return {
        total,
        items: select().orderBy(desc(lessons.createdAt)).limit(limit).offset(offset).all().map(lessonOf),
      };
    },

    /** Lessons with this failure's fingerprint. A mere symptom matches only within its own project. */
    matching({ fingerprint, portable }: Failure, projectId: string): Match[] {
      const isMatch = and(
        eq(lessons.fingerprint, fingerprint),
        portable ? undefined : eq(lessons.projectId, projectId),
      );
      const found = select().where(isMatch).orderBy(desc(lessons.createdAt)).limit(MOST_MATCHES).all().map(lessonOf);
      return found.map(({ id, cause, advice, diff, origin, related, project }) => {
        return {
          id,
          score: 1,
          reason: `The same error was fixed in ${project}.`,
          cause,
          advice,
          diff,
          origin,
          related,
        };
      });
    },
  };
}

function lessonOf(row: {
  lessons: typeof lessons.$inferSelect;
  projects: typeof projects.$inferSelect | null;
}): Lesson {
  const createdAt = new Date(row.lessons.createdAt).toISOString();
  return Lesson.parse({ ...row.lessons, project: row.projects?.name ?? null, createdAt });
}
