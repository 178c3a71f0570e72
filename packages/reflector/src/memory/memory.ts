import type {
  Diagnosis,
  Failure,
  LessonDraft,
  Libraries,
  Match,
  Recollection,
  Reservations,
  RunEvent,
  RunState,
  Source,
} from "@reflexion/core";
import { distinctFailures } from "@reflexion/core";
import { scrubbed } from "@reflexion/redact";
import { librariesOfEach } from "../libraries.ts";
import type { ConfirmedFix, Judges, Taught } from "../teaching/lessons.ts";
import { type Asker, failuresToRecall, mayLearnFrom } from "./asker.ts";
import { helpedInRun, wasTaken } from "./helped.ts";
import { recollect } from "./recollect.ts";
import { reservationsOf } from "./reservations.ts";
import { lessonSource } from "./source.ts";

/** The vault as one project sees it. `fix`, `check`, `learn` and the hooks all recall and learn through this. */
export interface Memory {
  /** For the leading failures, but for those whose fingerprints are `known`. */
  recall(failures: readonly Failure[], known?: readonly string[]): (Recollection & { failure: Failure })[];
  /** The edits that trusted lessons would make. */
  source: Source;
  reservations: Reservations;
  /** The installed versions of what each failure involves, by fingerprint. */
  libraries(failures: readonly Failure[]): Record<string, Libraries>;
  /** What a confirmed fix teaches, without secrets. Nothing is stored until the lessons are kept. */
  lessonsFrom(fix: ConfirmedFix): Promise<Taught>;
  /** Returns the ids. A fix that the vault knows already has the earlier lesson's. */
  keep(lessons: readonly LessonDraft[]): string[];

  /** Returns those that had been fixed in this project. */
  met(failures: readonly Failure[]): Failure[];
  fixed(failures: readonly Failure[]): void;
  shown(matches: readonly Match[]): void;
  /** `helped` is null until an attempt has acted on it. */
  diagnosed(fingerprint: string, diagnosis: Diagnosis, helped: boolean | null): void;
  /** Adds to the record of each lesson that a run used. `events` are those since it was last started. */
  judge(events: readonly RunEvent[], state: RunState): void;
}

export interface Surroundings extends Asker {
  projectId: string;
  /** Null outside a run. */
  runId: string | null;
  hide<Value>(value: Value): Value;
  /** Says that something of these files is about to be stored. One of them may lie in a private folder. */
  concerns(paths: readonly string[]): void;
  /** Loaded only when there is something to learn. */
  judges(): Promise<Judges>;
}

/** A pass that was refused is a fault of one attempt, and no failure that anyone could meet again or fix. */
const REFUSED_PASSES = ["TestsDidNotRun", "ErrorSilenced", "ReviewVeto"];

export function memoryOf(surroundings: Surroundings): Memory {
  const { vault, projectId, runId, site, hide } = surroundings;
  const occasion = { projectId, runId };

  function replayable(failure: Failure) {
    const offered = vault.lessons.replayable(failure, projectId);
    return offered
      .filter(({ teacher }) => mayLearnFrom(teacher, surroundings))
      .map((lesson) => ({ ...lesson, isOwn: lesson.teacher?.id === projectId }));
  }

  function keep(lesson: LessonDraft): string {
    const id = vault.lessons.learn(lesson, occasion);
    if (!runId && wasTaken(vault.lessons.recordIn(id, projectId))) vault.lessons.noteUse(id, "helped", occasion);
    return id;
  }

  function met(failures: readonly Failure[]): Failure[] {
    const real = distinctFailures(failures).filter(({ type }) => !REFUSED_PASSES.includes(type));
    return vault.write(() => real.filter((failure) => vault.failures.record(hide(failure), occasion) === "returned"));
  }

  return {
    recall: (failures, known = []) =>
      failuresToRecall(failures)
        .filter(({ fingerprint }) => !known.includes(fingerprint))
        .map((failure) => ({ failure, ...recollect(failure, surroundings) })),
    source: lessonSource(replayable),
    reservations: reservationsOf(surroundings),
    libraries: (failures) => librariesOfEach(failures, site),
    async lessonsFrom(fix) {
      const [{ lessonsFrom }, judges] = await Promise.all([import("../teaching/lessons.ts"), surroundings.judges()]);
      surroundings.concerns(fix.paths);
      const taught = await lessonsFrom(fix, judges, site);
      return { ...taught, lessons: taught.lessons.map((lesson) => scrubbed(lesson, hide)) };
    },
    keep: (lessons) => vault.write(() => lessons.map(keep)),
    met,
    fixed: (failures) => vault.failures.markFixed(failures, projectId),
    shown(matches) {
      for (const { id } of matches) vault.lessons.noteUse(id, "shown", occasion);
    },
    diagnosed: (fingerprint, diagnosis, helped) =>
      vault.failures.diagnose(fingerprint, { ...hide(diagnosis), helped }, occasion),
    judge: (events, state) =>
      vault.write(() => {
        for (const { id, use } of helpedInRun(events, state)) vault.lessons.noteUse(id, use, occasion);
      }),
  };
}
