import {
  type Category,
  FailureStatus,
  type Filters,
  type JobSummary,
  Origin,
  type Outcome,
  type RunResult,
  type Stats,
} from "@reflexion/core";
import { and, count, gt, inArray, ne, notInArray, sql } from "drizzle-orm";
import { isShown } from "./lessons/rows.ts";
import { failures } from "./schema/failures.ts";
import { projects, runs } from "./schema/history.ts";
import { lessonCounts, lessons } from "./schema/lessons.ts";
import type { Store } from "./store.ts";

/** A number of runs that were alike in all that the statistics ask about. */
export interface RunGroup {
  day: string;
  kind: JobSummary["kind"];
  category: Category | null;
  isSolved: boolean;
  isSuggested: boolean;
  solvedBy: RunResult["solvedBy"];
  usedModel: boolean;
  attempts: number;
  runs: number;
}

/** A run that was blocked, cancelled or already passing says nothing of how well failures get fixed. */
const COUNTED: Outcome[] = ["solved", "suggested", "exhausted", "stuck"];

export function runGroups({ db }: Store): RunGroup[] {
  const traits = {
    day: sql<string>`date(${runs.startedAt} / 1000, 'unixepoch')`,
    kind: runs.kind,
    category: runs.category,
    isSolved: sql`${runs.outcome} = 'solved'`.mapWith(Boolean),
    isSuggested: sql`${runs.outcome} = 'suggested'`.mapWith(Boolean),
    solvedBy: runs.solvedBy,
    usedModel: sql`${runs.modelCalls} > 0`.mapWith(Boolean),
    attempts: runs.attempts,
  };
  return db
    .select({ ...traits, runs: count() })
    .from(runs)
    .where(inArray(runs.outcome, COUNTED))
    .groupBy(...Object.values(traits))
    .orderBy(traits.day)
    .all();
}

export function leftOut({ db }: Store): Stats["leftOut"] {
  const outcome = sql<string>`coalesce(${runs.outcome}, 'unfinished')`;
  return db.select({ outcome, runs: count() }).from(runs).where(notInArray(outcome, COUNTED)).groupBy(outcome).all();
}

export function totals(store: Store): Pick<Stats, "lessons" | "failures"> {
  const { db } = store;
  const kinds = lessonKinds(store);
  const statuses = db.select({ status: failures.status, count: count() }).from(failures).groupBy(failures.status).all();
  const byOrigin = tally(Origin.options, (origin) => kinds.filter((kind) => kind.origin === origin));
  const byStatus = tally(FailureStatus.options, (status) => statuses.filter((row) => row.status === status));
  const retired = db
    .select({ count: count() })
    .from(lessons)
    .where(and(sql`retired`, isShown(store)))
    .get();
  return {
    lessons: { total: sumOf(kinds), retired: retired?.count ?? 0, byOrigin },
    failures: { total: sumOf(statuses), byStatus },
  };
}

export function filters(store: Store): Omit<Filters, "version"> {
  const { db } = store;
  const taught = lessonKinds(store);
  const met = db.selectDistinct({ language: failures.language, category: failures.category }).from(failures).all();
  const distinct = <Value>(values: Value[]) => [...new Set(values)].sort();
  return {
    languages: distinct([...taught, ...met].flatMap(({ language }) => language || [])),
    categories: distinct([...taught, ...met].map(({ category }) => category)),
    origins: distinct(taught.map(({ origin }) => origin)),
    projects: db.select({ id: projects.id, name: projects.name }).from(projects).orderBy(projects.name).all(),
  };
}

function lessonKinds({ db, showsStarters }: Store) {
  const { language, category, origin } = lessonCounts;
  const isCounted = and(gt(lessonCounts.lessons, 0), showsStarters ? undefined : ne(origin, "starter"));
  return db
    .select({ language, category, origin, count: lessonCounts.lessons })
    .from(lessonCounts)
    .where(isCounted)
    .all();
}

function tally<Key extends string>(keys: readonly Key[], rowsOf: (key: Key) => { count: number }[]) {
  return Object.fromEntries(keys.map((key) => [key, sumOf(rowsOf(key))])) as Record<Key, number>;
}

function sumOf(rows: readonly { count: number }[]): number {
  return rows.reduce((sum, row) => sum + row.count, 0);
}
