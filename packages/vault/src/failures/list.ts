import {
  type FailureQuery,
  type FailureStatus,
  type ListedFailure,
  matchingFingerprints,
  type Origin,
  Problem,
  type ShownFailure,
} from "@reflexion/core";
import { and, desc, eq, inArray, max, type SQL, sql } from "drizzle-orm";
import { countOf, searchFor, wordsOf } from "../full-text.ts";
import { isShown } from "../lessons/rows.ts";
import { idsOf } from "../projects.ts";
import { diagnoses, failures, sightings } from "../schema/failures.ts";
import { projects } from "../schema/history.ts";
import { lessons } from "../schema/lessons.ts";
import { isoTime, type Paged, type Store } from "../store.ts";

const MOST_LESSONS = 10;
const FEW_LESSONS = 1000;
const MOST_SIGHTINGS = 50;

/** The one met last comes first. */
export function list(store: Store, query: FailureQuery): Paged<ListedFailure> {
  const words = wordsOf(query.q ?? "");
  if (query.q?.trim() && words.length === 0) return { total: 0, capped: false, items: [] };
  const isWanted = filterOf(store, query) ?? sql`true`;
  const counted = (ids: SQL, upTo?: number) => ({ ids, ...countOf(store, ids, { ...query, countUpTo: upTo }) });
  const searched = (terms: string) => sql`select ${failures.id} from failure_search
    cross join ${failures} on ${failures.recency} = failure_search.rowid
    where failure_search match ${terms} and ${isWanted} order by failure_search.rowid desc`;
  const listed = sql`select ${failures.id} from ${failures} where ${isWanted} order by ${failures.recency} desc`;

  const { ids, ...count } =
    words.length > 0
      ? searchFor(words, (terms) => counted(searched(terms), query.countUpTo))
      : counted(listed, query.countUpTo);
  if (count.total === 0) return { ...count, items: [] };
  return { ...count, items: load(store, sql`${failures.id} in (${ids} limit ${query.limit} offset ${query.offset})`) };
}

export function get(store: Store, id: string): ListedFailure & Pick<ShownFailure, "sightings" | "byProject"> {
  const [failure] = /^\d{1,15}$/.test(id) ? load(store, eq(failures.id, Number(id))) : [];
  if (!failure) {
    throw new Problem("usage", "not-found", `There is no failure "${id}".`, "See the ids in: reflexion vault failures");
  }
  const rows = store.db
    .select({ project: projects.name, at: sightings.seenAt, runId: sightings.runId })
    .from(sightings)
    .innerJoin(projects, eq(sightings.projectId, projects.id))
    .where(eq(sightings.failureId, Number(id)))
    .orderBy(desc(sightings.id))
    .limit(MOST_SIGHTINGS)
    .all();
  const standings = standingsOf(store).all({ id: Number(id) });
  return {
    ...failure,
    sightings: rows.map((row) => ({ ...row, at: isoTime(row.at) })),
    byProject: standings.reverse().map((row) => ({ ...row, lastSeen: isoTime(row.lastSeen ?? 0) })),
  };
}

/** How the failure with an `id` stands in each project. The one that met it last comes last. */
function standingsOf({ db }: Store) {
  return db
    .select({ project: projects.name, status: sightings.status, lastSeen: max(sightings.seenAt) })
    .from(sightings)
    .innerJoin(projects, eq(sightings.projectId, projects.id))
    .where(eq(sightings.failureId, sql.placeholder("id")))
    .groupBy(sightings.projectId)
    .orderBy(max(sightings.id))
    .prepare();
}

function filterOf(store: Store, { status, language, category, project, origin }: FailureQuery): SQL | undefined {
  const isThere = project === undefined ? undefined : inArray(sightings.projectId, idsOf(store, project));
  return and(
    status && eq(failures.status, status),
    language && eq(failures.language, language),
    category && eq(failures.category, category),
    isThere && sql`${failures.id} in (select ${sightings.failureId} from ${sightings} where ${isThere})`,
    origin && hasLessonFrom(store, origin),
  );
}

/** Goes through the lessons when they are few, and through the failures when they are many. */
function hasLessonFrom(store: Store, origin: Origin): SQL {
  const theirs = sql`select ${lessons.fingerprint} from ${lessons} where ${and(eq(lessons.origin, origin), isShown(store))}`;
  const { capped } = countOf(store, theirs, { countUpTo: FEW_LESSONS, limit: 0, offset: 0 });
  return capped
    ? sql`exists (${theirs} and ${eq(lessons.fingerprint, failures.fingerprint)})`
    : sql`${failures.fingerprint} in (${theirs})`;
}

function load(store: Store, which: SQL): ListedFailure[] {
  const { db } = store;
  const id = sql.placeholder("id");
  const projectsOf = db
    .selectDistinct({ id: projects.id, name: projects.name, status: sightings.status })
    .from(sightings)
    .innerJoin(projects, eq(sightings.projectId, projects.id))
    .where(eq(sightings.failureId, id))
    .prepare();
  const { source, cause, strategy, helped } = diagnoses;
  const diagnosesOf = db
    .select({ source, cause, strategy, helped })
    .from(diagnoses)
    .where(eq(diagnoses.failureId, id))
    .orderBy(desc(diagnoses.id))
    .prepare();
  const isInScope = sql`${sql.placeholder("scope")} in ('', ${lessons.projectId})`;
  const lessonsOf = db
    .select({ id: lessons.id })
    .from(lessons)
    .where(and(eq(lessons.fingerprint, sql.placeholder("fingerprint")), isInScope, isShown(store)))
    .orderBy(desc(lessons.standing))
    .limit(MOST_LESSONS)
    .prepare();

  const rows = db.select().from(failures).where(which).orderBy(desc(failures.recency)).all();
  return rows.map(({ id, failure, scope, status, count, firstSeen, lastSeen }) => ({
    id: String(id),
    ...failure,
    status,
    count,
    ...namesOf(projectsOf.all({ id })),
    firstSeen: isoTime(firstSeen),
    lastSeen: isoTime(lastSeen),
    diagnoses: diagnosesOf.all({ id }),
    lessonIds: matchingFingerprints(failure.fingerprint)
      .flatMap((fingerprint) => lessonsOf.all({ fingerprint, scope }))
      .map((lesson) => lesson.id),
  }));
}

function namesOf(met: readonly { name: string; status: FailureStatus }[]) {
  const unfixed = met.filter(({ status }) => status !== "fixed");
  return { projects: met.map(({ name }) => name), stillIn: unfixed.map(({ name }) => name) };
}
