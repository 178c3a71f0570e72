import type { Stats } from "@reflexion/core";
import {
  type FailureList,
  FailureQuery,
  type Filters,
  type LessonList,
  LessonQuery,
  Problem,
  type ShownFailure,
  type ShownLesson,
} from "@reflexion/core";
import { packageFile } from "@reflexion/files";
import type { Context } from "../context.ts";
import { vaultOf } from "../memory/vault.ts";
import { parseOptions } from "../parse-options.ts";

/** Newest first. With `q`, those that hold every word of it. */
export function listLessons(context: Context, query: Partial<LessonQuery> = {}): LessonList {
  const { items, ...count } = vaultOf(context).lessons.list(parseOptions(LessonQuery, query));
  return { version: 1, ...count, lessons: items };
}

export function showLesson(context: Context, reference: string): ShownLesson {
  const { lessons, failures } = vaultOf(context);
  const { projectId, ...lesson } = findLesson(context, reference);
  return {
    version: 1,
    ...lesson,
    uses: lessons.usesOf(lesson.id),
    tried: failures.triedInVain(lesson.failure, projectId).map(({ words }) => words),
  };
}

/** `reference` is an id, or the start of one. */
export function findLesson(context: Context, reference: string) {
  const [found, another] = reference === "" ? [] : vaultOf(context).lessons.named(reference);
  if (found && !another) return found;
  const hint = "See the ids in: reflexion vault list";
  if (another)
    throw new Problem("usage", "ambiguous-id", `More than one lesson's id starts with "${reference}".`, hint);
  throw new Problem("usage", "not-found", `There is no lesson "${reference}".`, hint);
}

/** One for each fingerprint. The one met last comes first. */
export function listFailures(context: Context, query: Partial<FailureQuery> = {}): FailureList {
  const { items, ...count } = vaultOf(context).failures.list(parseOptions(FailureQuery, query));
  return { version: 1, ...count, failures: items };
}

export function showFailure(context: Context, id: string): ShownFailure {
  const { failures, lessons } = vaultOf(context);
  const failure = failures.get(id);
  if (!failure) {
    throw new Problem("usage", "not-found", `There is no failure "${id}".`, "See the ids in: reflexion vault failures");
  }
  const found = failure.lessonIds.flatMap((lessonId) => lessons.named(lessonId));
  return { version: 1, ...failure, lessons: found.map(({ projectId, runId, ...lesson }) => lesson) };
}

export function filters(context: Context): Filters {
  return { version: 1, ...vaultOf(context).stats.filters() };
}

export function stats(context: Context): Stats {
  return vaultOf(context).stats.report(packageFile("prompts"));
}
