import {
  asProblem,
  errorMessage,
  type Failure,
  openFailures,
  type RunResult,
  stateOf,
  type TimedEvent,
} from "@reflexion/core";
import type { Context } from "@reflexion/engine";
import { exportLessons, vaultOf } from "@reflexion/engine/parts";

/** How one try at a job ended. */
export type Report = RunReport | { error: { code: string; message: string; hint: string } };

export interface RunReport {
  result: RunResult;
  /** What stands in the way once the replays that helped are kept. The result's failure may be a dropped attempt's. */
  obstacle: Failure | null;
  projectId: string;
  /** A lesson file of what it taught, without private lessons. */
  lessons: string;
  warnings: string[];
}

/** `withReplayed` adds the lessons that helped, for a reader whose vault may lack them. */
export function runReport(context: Context, result: RunResult, events: TimedEvent[], withReplayed: boolean): RunReport {
  const state = stateOf(events);
  const helped = events.flatMap((event) => (event.type === "replayed" && event.helped ? [event.lessonId] : []));
  const learned = result.solvedBy === "replay" ? [] : result.lessons.learned;
  return {
    result,
    obstacle: doubtOf(result) ?? openFailures(state)[0] ?? result.failure,
    projectId: state.job.project.id,
    lessons: fileOf(context, withReplayed ? [...learned, ...helped] : learned),
    warnings: events.flatMap((event) => (event.type === "warning" ? [event.message] : [])),
  };
}

/** `fix` turns to a guess or a loosening only after the model, so a failure that has no better cure is still in the way. */
function doubtOf({ outcome, steps }: RunResult): Failure | undefined {
  if (outcome !== "suggested") return undefined;
  return (
    steps.find(({ needsWord, kind }) => needsWord && (kind === "guess" || kind === "loosening"))?.failure ?? undefined
  );
}

export function faultReport(error: unknown): Report {
  const { code, message, hint } = asProblem(error) ?? {
    code: "internal",
    message: errorMessage(error),
    hint: "This is a fault in Reflexion. Please report it.",
  };
  return { error: { code, message, hint } };
}

function fileOf(context: Context, lessonIds: readonly string[]): string {
  if (lessonIds.length === 0) return "";
  const entries = vaultOf(context).transfer.entriesOf([...new Set(lessonIds)]);
  const ids = entries.filter((entry) => entry.origin === "verified" && !entry.private).map(({ id }) => id);
  return ids.length > 0 ? exportLessons(context, { ids }).text : "";
}
