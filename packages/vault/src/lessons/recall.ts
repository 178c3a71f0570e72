import { type Failure, type Lesson, matchingFingerprints, raisedIn } from "@reflexion/core";
import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { allOf, tag, wordsOf } from "../full-text.ts";
import { isSharedWith } from "../projects.ts";
import { lessons } from "../schema/lessons.ts";
import type { Store } from "../store.ts";
import { likeness } from "./likeness.ts";
import { isShown, type Joined, lessonsOf, selectLessons, type Teacher, teacherOf } from "./rows.ts";
import { numbersFor } from "./search-index.ts";

/** A lesson that bears on a failure. */
export interface Found {
  lesson: Lesson;
  /** By fingerprint, and not by full text. */
  isExact: boolean;
  score: number;
  teacher: Teacher;
}

const MOST_MATCHES = 3;
/** So that the closest wording still ranks below the same fingerprint. */
const BEST_BY_WORDING = 0.9;
/** The part of a score that comes from the lesson's record. */
const WEIGHT_OF_RECORD = 0.2;

/** By fingerprint, or failing that by full text. Best first. With no project, only what any project may see. */
export function matching(store: Store, failure: Failure, projectId: string | null): Found[] {
  const exact = withFingerprint(store, failure, projectId, MOST_MATCHES).map((row) => ({ row, alike: 1 }));
  const best = (exact.length > 0 ? exact : withLikeWording(store, failure, projectId))
    .map(({ row, alike }) => ({ row, score: alike * (1 - WEIGHT_OF_RECORD * (1 - row.lessons.standing)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_MATCHES);
  return best.flatMap(({ row, score }) =>
    lessonsOf(store, [row]).map((lesson) => ({
      lesson,
      isExact: exact.length > 0,
      score: Math.round(score * 100) / 100,
      teacher: teacherOf(row),
    })),
  );
}

/** Best first. A mere symptom matches only within its own project. */
export function withFingerprint(
  store: Store,
  failure: Failure,
  projectId: string | null,
  most: number,
  { withRetired = false } = {},
): Joined[] {
  const isUsable = and(
    isShown(store),
    failure.portable ? isSharedWith(projectId) : eq(lessons.projectId, projectId ?? ""),
    withRetired ? undefined : eq(lessons.retired, false),
  );
  // One query for each, so that the index gives the order however many lessons share a fingerprint.
  const rows = matchingFingerprints(failure.fingerprint).flatMap((fingerprint) =>
    selectLessons(store)
      .where(and(eq(lessons.fingerprint, fingerprint), isUsable))
      .orderBy(desc(lessons.standing), desc(lessons.number))
      .limit(most)
      .all(),
  );
  return rows.sort((a, b) => b.lessons.standing - a.lessons.standing).slice(0, most);
}

function withLikeWording(store: Store, failure: Failure, projectId: string | null) {
  if (failure.identity !== "wording") return [];
  const numbers = sharingWords(store, failure);
  if (numbers.length === 0) return [];
  const isUsable = and(isShown(store), isSharedWith(projectId), eq(lessons.retired, false));
  const place = raisedIn(failure.fingerprint);
  return selectLessons(store)
    .where(and(inArray(lessons.number, numbers), eq(lessons.type, failure.type), isUsable))
    .all()
    .filter((row) => !place || (raisedIn(row.lessons.fingerprint) ?? place) === place)
    .map((row) => ({ row, alike: BEST_BY_WORDING * likeness(failure.signature, row.lessons.failure.signature) }))
    .filter(({ alike }) => alike > 0);
}

const WORDS_IN_A_PROBE = 3;
const LESSONS_IN_A_PROBE = 20;

/**
 * A sentence close enough to match shares some run of words with this one, so each run is looked up for a few lessons.
 * FTS5's own ranking would score every lesson that has any of the words, which takes too long in a large vault.
 */
function sharingWords({ db }: Store, { signature, language, type }: Failure): number[] {
  const words = wordsOf(signature.replace(/<\w+>/g, ""));
  const starts = words.slice(0, Math.max(1, words.length - WORDS_IN_A_PROBE + 1)).keys();
  const probes = [...starts].map((start) => words.slice(start, start + WORDS_IN_A_PROBE));
  const kind = `${tag("wording")} ${tag(language ?? "none")} ${allOf(wordsOf(type))}`;
  const rows = probes.flatMap((probe) =>
    db.all<{ rowid: number }>(sql`${numbersFor(`${kind} ${allOf(probe)}`)} limit ${LESSONS_IN_A_PROBE}`),
  );
  return [...new Set(rows.map(({ rowid }) => rowid))];
}
