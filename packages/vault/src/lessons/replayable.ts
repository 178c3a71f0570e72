import { type Category, type Failure, type LanguageName, matchingFingerprints, type Replayable } from "@reflexion/core";
import { and, desc, eq, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { wordsOf } from "../full-text.ts";
import { isSharedWith } from "../projects.ts";
import { lessons } from "../schema/lessons.ts";
import type { Store } from "../store.ts";
import { isShown, type LessonRow, selectLessons, type Teacher, teacherOf } from "./rows.ts";

const MOST_EXACT = 10;
const MOST_NEAR = 50;
const MOST_CONSIDERED = 500;

/** One rewrite can serve both of each pair: `m.x` fails by name where `from m import x` fails by import. */
const KINDRED_LANGUAGES: LanguageName[] = ["javascript", "typescript"];
const KINDRED_CATEGORIES: Category[] = ["import", "name"];

/** The trusted rewrites for this failure, then those for failures of its kind, which the check will judge. */
export function replayable(
  store: Store,
  failure: Failure,
  projectId: string | null,
): (Replayable & { teacher: Teacher })[] {
  const isUsable = and(
    isNotNull(lessons.rewrite),
    eq(lessons.trusted, true),
    eq(lessons.retired, false),
    isShown(store),
    isSharedWith(projectId),
    or(sql`${lessons.failure} ->> 'portable'`, eq(lessons.projectId, projectId ?? "")),
  );
  const best = (condition: SQL | undefined, most: number) =>
    selectLessons(store)
      .where(and(isUsable, condition))
      .orderBy(desc(lessons.standing), desc(lessons.number))
      .limit(most)
      .all()
      .map((row) => ({ ...row.lessons, teacher: teacherOf(row) }));

  const exact = best(inArray(lessons.fingerprint, matchingFingerprints(failure.fingerprint)), MOST_EXACT);
  const others = best(isOfItsKind(failure), MOST_CONSIDERED).filter(({ id }) => !exact.some((row) => row.id === id));
  const offer = (rows: typeof exact, near: boolean) =>
    rows.flatMap(({ id, rewrite, failure, advice, teacher }) =>
      rewrite ? [{ id, rewrite, failure, advice, near, teacher }] : [],
    );
  return [...offer(exact, false), ...offer(closestFirst(others, failure).slice(0, MOST_NEAR), true)];
}

function isOfItsKind({ language, category, type }: Failure): SQL | undefined {
  if (!language) return sql`false`;
  return and(
    inArray(lessons.language, KINDRED_LANGUAGES.includes(language) ? KINDRED_LANGUAGES : [language]),
    or(
      eq(lessons.type, type),
      inArray(lessons.category, KINDRED_CATEGORIES.includes(category) ? KINDRED_CATEGORIES : [category]),
    ),
  );
}

/** By the words that their messages share with the failure's, where a word that few of them have counts for more. */
function closestFirst<Row extends LessonRow>(rows: Row[], failure: Failure): Row[] {
  const wordsByRow = rows.map((row) => new Set(wordsOf(row.failure.message)));
  const weights = wordsOf(failure.message).map((word) => ({
    word,
    weight: 1 / wordsByRow.filter((words) => words.has(word)).length,
  }));
  const closeness = (words?: Set<string>) =>
    weights.reduce((sum, { word, weight }) => sum + (words?.has(word) ? weight : 0), 0);
  return rows
    .map((row, index) => ({ row, closeness: closeness(wordsByRow[index]) }))
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ row }) => row);
}
