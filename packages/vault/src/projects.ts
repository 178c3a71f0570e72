import type { Project } from "@reflexion/core";
import { eq, isNotNull, or, sql } from "drizzle-orm";
import { projects } from "./schema/history.ts";
import type { Store } from "./store.ts";

/** With `isPrivate` undefined, the project stays as private as it was. */
export function register({ db, write }: Store, project: Project, isPrivate?: boolean): void {
  const row = { ...project, private: isPrivate };
  write(() => db.insert(projects).values(row).onConflictDoUpdate({ target: projects.id, set: row }).run());
}

/** The projects that have been seen on this machine. */
export function local({ db }: Store): (Project & { private: boolean })[] {
  const rows = db.select().from(projects).where(isNotNull(projects.root)).all();
  return rows.map((row) => ({ ...row, root: row.root ?? "" }));
}

/** Where the project was last seen. */
export function rootOf({ db }: Store, id: string): string | undefined {
  return db.select().from(projects).where(eq(projects.id, id)).get()?.root ?? undefined;
}

export function anyIsPrivate({ db }: Store): boolean {
  return db.select().from(projects).where(eq(projects.private, true)).get() !== undefined;
}

/** Two repositories may have one name, and a filter by name takes both. */
export function idsOf({ db }: Store, idOrName: string): string[] {
  const isIt = or(eq(projects.id, idOrName), eq(projects.name, idOrName));
  return db
    .select()
    .from(projects)
    .where(isIt)
    .all()
    .map(({ id }) => id);
}

/** For a query that joins `projects`: rows of no project, of one that shares, or of the asking one. */
export function isSharedWith(projectId: string | null) {
  return or(sql`${projects.private} is not 1`, projectId ? eq(projects.id, projectId) : undefined);
}
