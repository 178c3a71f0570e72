import type { Place, RunEvent, Workspace } from "@reflexion/core";
import type { Move } from "./trial.ts";

/** An event for each lesson that was tried. An unsure edit that missed is no mark against its lesson, so it has none. */
export function reportOf(kept: readonly Move[], tried: readonly Move[], workspace: Workspace): RunEvent[] {
  const listed = new Set<string>();
  function leftAloneBy(moves: readonly Move[]): Place[] {
    const oneEach = new Map(moves.map((move) => [move.failure.fingerprint, move]));
    const places = [...oneEach.values()].flatMap(({ edit }) => edit.elsewhere?.(workspace) ?? []);
    const isWritten = ({ file, line }: Place) =>
      kept.some((move) => wrote(move, file, workspace.read(file)?.split("\n", line)[line - 1]));
    return places.filter((place) => !isWritten(place) && !listed.has(keyOf(place)) && listed.add(keyOf(place)));
  }

  const counted = [...kept, ...tried.filter(({ edit }) => edit.confidence === "sure")];
  const firstUses = new Map(counted.toReversed().map((move) => [move.edit.origin.lessonId, move]));
  const lessons = [...firstUses].flatMap(([lessonId, { failure }]): RunEvent[] => {
    const uses = kept.filter(({ edit }) => edit.origin.lessonId === lessonId);
    if (!lessonId) return [];
    return [
      {
        type: "replayed",
        lessonId,
        fingerprint: failure.fingerprint,
        helped: uses.length > 0,
        elsewhere: leftAloneBy(uses),
      },
    ];
  });
  const elsewhere = leftAloneBy(kept.filter(({ edit }) => !edit.origin.lessonId));
  return [...lessons.reverse(), ...(elsewhere.length > 0 ? [{ type: "derived" as const, elsewhere }] : [])];
}

/** A mended line may still fit its rule, as `f(x)` does where the rule adds an argument. */
function wrote({ changes, before }: Move, file: string, line: string | undefined): boolean {
  const count = (text: string | null | undefined) => text?.split("\n").filter((each) => each === line).length ?? 0;
  return count(changes[file]) > count(before.read(file));
}

function keyOf({ file, line }: Place): string {
  return `${file}:${line}`;
}
