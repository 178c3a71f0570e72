import { type EventOf, type Place, type Workspace, withChanges } from "@reflexion/core";
import type { Found } from "./search.ts";
import { follow, type Step } from "./trial.ts";

/** An event for each lesson that was tried. A guess that missed is no mark against its lesson, so it has none. */
export function reportOf({ reached, tried }: Found, isKept: boolean, workspace: Workspace): EventOf<"replayed">[] {
  const kept = reached && isKept ? reached.steps : [];
  const mended = withChanges(workspace, reached?.changes ?? {});
  const counted = [...kept, ...tried.filter(({ replay }) => !replay.isGuess)];
  const listed = new Set(mendedPlaces(kept).map(({ file, line }) => `${file}:${line}`));
  const isUnlisted = ({ file, line }: Place) => !listed.has(`${file}:${line}`) && listed.add(`${file}:${line}`);

  return firstOfEach(counted, ({ replay }) => replay.lessonId).map(({ replay: { lessonId }, failure }) => {
    const uses = kept.filter(({ replay }) => replay.lessonId === lessonId);
    const places = firstOfEach(uses, (step) => step.failure.fingerprint).flatMap(({ replay }) =>
      replay.elsewhere(mended),
    );
    const elsewhere = places.filter(isUnlisted);
    return { type: "replayed", lessonId, fingerprint: failure.fingerprint, helped: uses.length > 0, elsewhere };
  });
}

function mendedPlaces(steps: Step[]): Place[] {
  return steps.flatMap(({ replay: { file, touchedLines } }, index) =>
    touchedLines.flatMap((line) => follow({ file, line }, steps.slice(index + 1)) ?? []),
  );
}

function firstOfEach(steps: Step[], keyOf: (step: Step) => string): Step[] {
  return steps.filter((step, index) => steps.findIndex((other) => keyOf(other) === keyOf(step)) === index);
}
