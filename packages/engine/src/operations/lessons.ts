import {
  type FailureList,
  FailureQuery,
  type Filters,
  type LessonList,
  LessonQuery,
  type ShownFailure,
  type ShownLesson,
  type Stats,
} from "@reflexion/core";
import { packageFile } from "@reflexion/files";
import { shownFailure, shownLesson, withKind } from "@reflexion/reflector/showing";
import type { Context } from "../context.ts";
import { vaultOf } from "../memory/vault.ts";
import { parseOptions } from "../parse-options.ts";

/** Newest first. With `q`, those that hold every word of it, or else the closest. */
export function listLessons(context: Context, query: Partial<LessonQuery> = {}): LessonList {
  const { items, ...count } = vaultOf(context).lessons.list(parseOptions(LessonQuery, query));
  return { version: 1, ...count, lessons: items.map(withKind) };
}

export function showLesson(context: Context, reference: string): Promise<ShownLesson> {
  return shownLesson(vaultOf(context), reference);
}

/** One for each fingerprint. The one met last comes first. */
export function listFailures(context: Context, query: Partial<FailureQuery> = {}): FailureList {
  const { items, ...count } = vaultOf(context).failures.list(parseOptions(FailureQuery, query));
  return { version: 1, ...count, failures: items };
}

export function showFailure(context: Context, id: string): ShownFailure {
  return shownFailure(vaultOf(context), id);
}

export function filters(context: Context): Filters {
  return { version: 1, ...vaultOf(context).stats.filters() };
}

export function stats(context: Context): Stats {
  return vaultOf(context).stats.report(packageFile("prompts"));
}
