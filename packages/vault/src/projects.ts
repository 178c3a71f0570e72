import { type Failure, matchingFingerprints, Problem, type Project } from "@reflexion/core";
import { eq, inArray, isNotNull, or, sql } from "drizzle-orm";
import { failures } from "./schema/failures.ts";
import { projects } from "./schema/history.ts";
import { lessons } from "./schema/lessons.ts";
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
export function idsOf(store: Store, idOrName: string): string[] {
  return withName(store, idOrName).map(({ id }) => id);
}

/** The same, where a name that no project has is a mistake. */
export function called(store: Store, idOrName: string): Known[] {
  const found = withName(store, idOrName);
  if (found.length > 0) return found;
  const hint = "See the names in: reflexion vault failures";
  throw new Problem("usage", "not-found", `The vault knows no project "${idOrName}".`, hint);
}

/** The projects that may be told more of these failures than any other is: private ones, and those with the symptom. */
export function knowing({ db }: Store, asked: readonly Failure[]): Known[] {
  const symptoms = asked.flatMap(({ portable, fingerprint }) => (portable ? [] : matchingFingerprints(fingerprint)));
  const teachers = db.select({ id: lessons.projectId }).from(lessons).where(inArray(lessons.fingerprint, symptoms));
  const sufferers = db.select({ id: failures.scope }).from(failures).where(inArray(failures.fingerprint, symptoms));
  const isOne = or(eq(projects.private, true), inArray(projects.id, teachers), inArray(projects.id, sufferers));
  return db.select().from(projects).where(isOne).all();
}

type Known = typeof projects.$inferSelect;

function withName({ db }: Store, idOrName: string): Known[] {
  const isIt = or(eq(projects.id, idOrName), eq(projects.name, idOrName));
  return db.select().from(projects).where(isIt).all();
}

/** For a query that joins `projects`: rows of no project, of one that shares, or of the asking one. */
export function isSharedWith(projectId: string | null) {
  return or(sql`${projects.private} is not 1`, projectId ? eq(projects.id, projectId) : undefined);
}
