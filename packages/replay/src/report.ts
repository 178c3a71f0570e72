import type { Place, RunEvent, Workspace } from "@reflexion/core";
import { inTurns } from "@reflexion/syntax";
import type { Move, Search } from "./trial.ts";

const MOST_PLACES = 100;

/** An event for each lesson that was tried. An unsure edit that missed is no mark against its lesson, so it has none. */
export async function reportOf(
  kept: readonly Move[],
  { tried, signal }: Search,
  workspace: Workspace,
): Promise<RunEvent[]> {
  const listed = new Set<string>();
  const isWritten = ({ file, line }: Place) =>
    kept.some((move) => wrote(move, file, workspace.read(file)?.split("\n", line)[line - 1]));

  async function leftAloneBy(lessonId: string | null): Promise<Place[]> {
    const moves = kept.filter(({ edit }) => (edit.origin.lessonId || null) === lessonId);
    const oneEach = [...new Map(moves.map(({ failure, edit }) => [failure.fingerprint, edit])).values()];
    const places: Place[] = [];
    for await (const paths of inTurns(moves.length > 0 ? workspace.paths : [], signal)) {
      const found = oneEach.flatMap((edit) => edit.elsewhere?.(workspace, paths) ?? []);
      places.push(
        ...found.filter((place) => !isWritten(place) && !listed.has(keyOf(place)) && listed.add(keyOf(place))),
      );
      if (places.length >= MOST_PLACES) break;
    }
    return places.slice(0, MOST_PLACES);
  }

  const events: RunEvent[] = [];
  const seen = new Set<string>();
  for (const { edit, failure } of [...kept, ...tried.filter(({ edit }) => edit.confidence === "sure")]) {
    const { lessonId } = edit.origin;
    if (!lessonId || seen.has(lessonId)) continue;
    seen.add(lessonId);
    const helped = kept.some((move) => move.edit.origin.lessonId === lessonId);
    events.push({
      type: "replayed",
      lessonId,
      fingerprint: failure.fingerprint,
      helped,
      elsewhere: await leftAloneBy(lessonId),
    });
  }
  const elsewhere = await leftAloneBy(null);
  return elsewhere.length > 0 ? [...events, { type: "derived", elsewhere }] : events;
}

/** A mended line may still fit its rule, as `f(x)` does where the rule adds an argument. */
function wrote({ changes, before }: Move, file: string, line: string | undefined): boolean {
  const count = (text: string | null | undefined) => text?.split("\n").filter((each) => each === line).length ?? 0;
  return count(changes[file]) > count(before.read(file));
}

function keyOf({ file, line }: Place): string {
  return `${file}:${line}`;
}
