import { type Lesson, type LessonQuery, type LessonWords, Problem } from "@reflexion/core";
import { and, between, desc, eq, inArray, ne, sql, sum } from "drizzle-orm";
import { countOf, searchFor, tag, wordsOf } from "../full-text.ts";
import { idsOf } from "../projects.ts";
import { lessonCounts, lessons } from "../schema/lessons.ts";
import type { Paged, Store } from "../store.ts";
import { closestTo } from "./closest.ts";
import { replacedIn } from "./edits.ts";
import { isShown, lessonsOf, selectLessons } from "./rows.ts";
import { numbersFor } from "./search-index.ts";

/** A search that finds more than this is given newest first: ranking would have to read every result. */
const MOST_RANKED = 100;

/** Newest first. A narrow search puts first the lessons whose error has the words. If none has all, the closest do. */
export function list(store: Store, query: LessonQuery): Paged<Lesson> {
  const projectIds = query.project === undefined ? undefined : idsOf(store, query.project);
  const inAll = totalOf(store, query, projectIds);
  if (inAll === 0) return { total: 0, capped: false, items: [] };
  const within = (terms: string) => filtered(store, terms, query, projectIds);
  if (!query.q?.trim()) {
    const all = within(tag("all"));
    // The kept totals know nothing of trust.
    const count = query.trust ? countOf(store, numbersFor(all), query) : { total: inAll, capped: false };
    return { ...count, items: pageOf(store, all, query) };
  }

  const words = wordsOf(query.q);
  if (words.length === 0) return { total: 0, capped: false, items: [] };
  const { terms, ...count } = searchFor(words, (terms) => ({
    terms: within(terms),
    ...countOf(store, numbersFor(within(terms)), query),
  }));
  if (count.total === 0) return closestPage(store, closestTo(store, words, within), query);
  if (count.capped || count.total > MOST_RANKED) return { ...count, items: pageOf(store, terms, query) };
  const ranked = byRelevance(pageOf(store, terms, { limit: MOST_RANKED, offset: 0 }), words);
  return { ...count, items: ranked.slice(query.offset, query.offset + query.limit) };
}

export type Named = Lesson & { runId: string | null; projectId: string | null; replaced: Partial<LessonWords> | null };

/** The lesson with this id, or the only one whose id starts so. */
export function named(store: Store, reference: string): Named {
  const rows = selectLessons(store)
    .where(and(between(lessons.id, reference, `${reference}~`), isShown(store)))
    .orderBy(lessons.id)
    .limit(reference === "" ? 0 : 2)
    .all();
  const [row, another] = rows;
  const [lesson] = lessonsOf(store, rows);
  const hint = "See the ids in: reflexion vault list";
  if (!row || !lesson) throw new Problem("usage", "not-found", `There is no lesson "${reference}".`, hint);
  if (another && lesson.id !== reference)
    throw new Problem("usage", "ambiguous-id", `More than one lesson's id starts with "${reference}".`, hint);
  const { runId, projectId } = row.lessons;
  return { ...lesson, runId, projectId, replaced: replacedIn(row.lessons) };
}

/** Filters are words in the index too, so that any mix of them skips straight to the lessons that pass. */
function filtered(store: Store, terms: string, query: LessonQuery, projectIds?: string[]) {
  const { language, category, origin, trust } = query;
  const tags = [language, category, origin, trust].flatMap((value) => (value ? tag(value) : []));
  const project = projectIds ? [`(${projectIds.map(tag).join(" OR ")})`] : [];
  const wanted = [`(${terms})`, ...tags, ...project].join(" AND ");
  return store.showsStarters ? wanted : `(${wanted}) NOT ${tag("starter")}`;
}

function totalOf(store: Store, { language, category, origin }: LessonQuery, projectIds?: string[]): number {
  const isWanted = and(
    language && eq(lessonCounts.language, language),
    category && eq(lessonCounts.category, category),
    origin && eq(lessonCounts.origin, origin),
    projectIds && inArray(lessonCounts.projectId, projectIds),
    store.showsStarters ? undefined : ne(lessonCounts.origin, "starter"),
  );
  const total = sum(lessonCounts.lessons);
  return Number(store.db.select({ total }).from(lessonCounts).where(isWanted).get()?.total);
}

function pageOf(store: Store, terms: string, { limit, offset }: { limit: number; offset: number }): Lesson[] {
  const isOnPage = sql`${lessons.number} in (${numbersFor(terms)} limit ${limit} offset ${offset})`;
  return lessonsOf(store, selectLessons(store).where(isOnPage).orderBy(desc(lessons.number)).all());
}

function closestPage(store: Store, numbers: number[], { limit, offset }: LessonQuery): Paged<Lesson> {
  const wanted = numbers.slice(offset, offset + limit);
  const rows = selectLessons(store).where(inArray(lessons.number, wanted)).all();
  rows.sort((a, b) => wanted.indexOf(a.lessons.number) - wanted.indexOf(b.lessons.number));
  return { total: numbers.length, capped: false, items: lessonsOf(store, rows) };
}

function byRelevance(found: Lesson[], words: string[]): Lesson[] {
  const hitsIn = (text: string) => words.filter((word) => text.toLowerCase().includes(word.toLowerCase())).length;
  const relevance = ({ failure, cause, advice }: Lesson) =>
    2 * hitsIn(`${failure.type} ${failure.message}`) + hitsIn(`${cause} ${advice}`);
  return found.sort((a, b) => relevance(b) - relevance(a));
}
