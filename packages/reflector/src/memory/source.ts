import type { Edit, Failure, Kind, Replayable, Source } from "@reflexion/core";
import { isSlip } from "../travel.ts";

type Offered = Replayable & { isOwn: boolean };

const SAFEST_FIRST: readonly Kind[] = ["migration", "decision", "loosening"];
/** Making an edit parses its file again, so only the likeliest are made and put in order. */
const MOST_EDITS = 16;

/** The vault as a source of edits. */
export function lessonSource(lessonsFor: (failure: Failure) => Offered[]): Source {
  return async function* (failure, { workspace }) {
    // A slip teaches nothing. A vault of format 1 may hold one all the same.
    const lessons = lessonsFor(failure).filter((lesson) => !isSlip(lesson.failure));
    if (lessons.length === 0) return;
    const [{ replays }, { sortReplay }] = await Promise.all([import("@reflexion/rewrite"), import("../sorting.ts")]);

    const edits: Edit[] = [];
    for (const { lessonId, rule, ...edit } of replays(lessons, failure, workspace)) {
      const lesson = lessons.find(({ id }) => id === lessonId);
      const whose = { source: "lesson", lessonId, isForeign: !lesson?.isOwn, isRepeat: false } as const;
      const sorting = sortReplay({ ...edit, rule }, { failure, taughtBy: lesson?.failure ?? failure }, workspace);
      const made = { ...edit, origin: { ...whose, ...sorting, reason: lesson?.advice ?? "" } };
      // Nothing could come before it, and usually it is the only one that is asked for.
      if (rankOf(made) === 0) yield made;
      else if (edits.push(made) === MOST_EDITS) break;
    }
    yield* edits.sort((a, b) => rankOf(a) - rankOf(b));
  };
}

/** An unsure migration is no safer than a sure decision, so those two keep the order of their likelihood. */
function rankOf({ origin, confidence }: Edit): number {
  return Math.max(SAFEST_FIRST.indexOf(origin.kind), confidence === "sure" ? 0 : 1);
}
