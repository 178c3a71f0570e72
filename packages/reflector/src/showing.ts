// Lessons and failures as a person reviews them: with what their rules are, whatever their files say.

import type { Lesson, ListedLesson, ShownFailure, ShownLesson } from "@reflexion/core";
import type { Vault } from "@reflexion/vault";
import { kindOfLesson } from "./travel.ts";

export function withKind(lesson: Lesson): ListedLesson {
  return { ...lesson, kind: kindOfLesson(lesson) };
}

/** `reference` is an id, or the start of one. */
export async function shownLesson({ lessons, failures }: Vault, reference: string): Promise<ShownLesson> {
  const { projectId, runId, replaced, ...lesson } = lessons.named(reference);
  const { id, rewrite, failure } = lesson;
  const uses = lessons.usesOf(id);
  const tried = failures.triedInVain(failure, projectId).map(({ words }) => words);
  const preview = rewrite ? (await import("@reflexion/rewrite/preview")).preview(rewrite, failure) : [];
  return { version: 1, ...withKind(lesson), preview, replaced, runId, uses, tried };
}

export function shownFailure({ lessons, failures }: Vault, id: string): ShownFailure {
  const failure = failures.get(id);
  const found = failure.lessonIds.map((lessonId) => lessons.named(lessonId));
  return {
    version: 1,
    ...failure,
    lessons: found.map(({ projectId, runId, replaced, ...lesson }) => withKind(lesson)),
  };
}
