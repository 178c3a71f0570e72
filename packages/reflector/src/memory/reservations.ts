import { type Lesson, missingIn, type Reservations } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { kindOfLesson } from "../travel.ts";
import type { Asker } from "./asker.ts";

const MOST_STARTERS = 20;

/** A starter was proved against the old release. If it is more than a renaming, a renaming is not the whole cure. */
export function reservationsOf({ vault, projectId }: Asker): Reservations {
  const adviceAmong = (lessons: readonly Lesson[]) =>
    lessons.find((lesson) => lesson.origin === "starter" && kindOfLesson(lesson) !== "migration")?.advice;
  return {
    on(failure) {
      const exact = vault.lessons.matching(failure, projectId).filter(({ isExact }) => isExact);
      return adviceAmong(exact.map(({ lesson }) => lesson));
    },
    onName(name) {
      const { items } = vault.lessons.list({ q: name, origin: "starter", limit: MOST_STARTERS, offset: 0 });
      return adviceAmong(items.filter(({ failure }) => missingIn(failure, languages)?.name === name));
    },
  };
}
