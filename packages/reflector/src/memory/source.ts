import type { Edit, Failure, Kind, Replayable, Source } from "@reflexion/core";
import type { Replay } from "@reflexion/rewrite";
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
    const [{ roundsOfReplays }, { sortReplay }] = await Promise.all([
      import("@reflexion/rewrite"),
      import("../sorting.ts"),
    ]);

    function editOf({ lessonId, rules, ...edit }: Replay): Edit {
      const lesson = lessons.find(({ id }) => id === lessonId);
      const whose = { source: "lesson", lessonId, isForeign: !lesson?.isOwn, isRepeat: false } as const;
      const failures = { failure, taughtBy: lesson?.failure ?? failure };
      // An edit is only as safe as its least safe rule.
      const sorting = rules
        .map((rule) => sortReplay({ ...edit, rule }, failures, workspace))
        .reduce((a, b) => (SAFEST_FIRST.indexOf(b.kind) > SAFEST_FIRST.indexOf(a.kind) ? b : a));
      return { ...edit, origin: { ...whose, ...sorting, reason: lesson?.advice ?? "" } };
    }

    for (const round of roundsOfReplays(lessons, failure, workspace)) yield* safestFirst(round, editOf);
  };
}

function* safestFirst(replays: Iterable<Replay>, editOf: (replay: Replay) => Edit): Generator<Edit> {
  const edits: Edit[] = [];
  for (const replay of replays) {
    const edit = editOf(replay);
    // Nothing could come before it, and usually it is the only one that is asked for.
    if (rankOf(edit) === 0) yield edit;
    else if (edits.push(edit) === MOST_EDITS) break;
  }
  yield* edits.sort((a, b) => rankOf(a) - rankOf(b));
}

/** An unsure migration is no safer than a sure decision, so those two keep the order of their likelihood. */
function rankOf({ origin, confidence }: Edit): number {
  return Math.max(SAFEST_FIRST.indexOf(origin.kind), confidence === "sure" ? 0 : 1);
}
