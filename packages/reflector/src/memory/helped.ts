// Did a lesson help? It did if its failure was cured by its rewrite, by a coder that had been shown it, or by a person
// who was shown it and then made its fix.

import {
  failuresOf,
  type RunEvent,
  type RunState,
  standingVerdict,
  type UseCounts,
  verdictBefore,
} from "@reflexion/core";

type Use = { id: string; use: keyof UseCounts };

const FAIR_TRIES = ["solved", "suggested", "exhausted", "stuck"];

/** Each lesson is judged once for a run, however many places it was replayed at. */
export function helpedInRun(events: readonly RunEvent[], state: RunState): Use[] {
  const replays = events.filter((event) => event.type === "replayed");
  const replayed = [...new Set(replays.map(({ lessonId }) => lessonId))];
  const verdicts = FAIR_TRIES.includes(state.ending?.outcome ?? "")
    ? adviceVerdicts(state)
    : new Map<string, boolean>();
  for (const id of replayed)
    verdicts.set(
      id,
      replays.some(({ lessonId, helped }) => lessonId === id && helped),
    );
  return [
    ...replayed.map((id): Use => ({ id, use: "replayed" })),
    ...[...verdicts].map(([id, helped]): Use => ({ id, use: helped ? "helped" : "failed" })),
  ];
}

/** For a lesson whose fix has just been made by hand: whether it had been shown in that project, and not judged since. */
export function wasTaken(record: UseCounts | undefined): boolean {
  return record !== undefined && record.shown > record.helped + record.failed;
}

/** For each lesson that the coder was given: whether its failure was gone in the end. */
function adviceVerdicts(state: RunState): Map<string, boolean> {
  const remaining = failuresOf(standingVerdict(state)).map(({ fingerprint }) => fingerprint);
  const tackled = state.attempts
    .filter(({ candidate }) => candidate.source === "model")
    .flatMap((attempt) => failuresOf(verdictBefore(state, attempt)).slice(0, 1));

  const verdicts = new Map<string, boolean>();
  for (const { fingerprint } of tackled) {
    const [lesson] = state.recollections[fingerprint]?.matches ?? [];
    if (lesson) verdicts.set(lesson.id, !remaining.includes(fingerprint));
  }
  return verdicts;
}
