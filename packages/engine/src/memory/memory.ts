import type {
  Diagnosis,
  Failure,
  LessonDraft,
  Libraries,
  Match,
  Project,
  Recall,
  Replayable,
  RunState,
} from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import { scrubbed } from "@reflexion/redact";
import { librariesOf } from "@reflexion/reflector";
import type { Context } from "../context.ts";
import { isOfTheCode } from "./failures.ts";
import { isPrivate } from "./privacy.ts";
import { mayLearnFrom, recollect } from "./recollect.ts";
import { vaultOf } from "./vault.ts";

/** The vault, as one run sees it. What the run meets and uses is taken from its events: see failures.ts. */
export interface Memory {
  recall: Recall;
  /** Best first. */
  replayable(failure: Failure): Replayable[];
  /** Returns the lesson's id, which is an earlier lesson's if that is the same fix. */
  learn(lesson: LessonDraft): string;
  /** The installed versions of the libraries that a failure involves. */
  libraries(failure: Failure): Libraries;
}

/** The vault with no run, and so no events: the caller says what happened. */
export interface ProjectMemory extends Memory {
  /** `returned` says that it had been fixed in this project. */
  met(failure: Failure): { returned: boolean };
  fixed(failures: readonly Failure[]): void;
  shown(matches: readonly Match[]): void;
  triedInVain(failure: Failure, diagnosis: Diagnosis): void;
}

export function memoryOf(context: Context, { id, job }: RunState, redactor: Redactor): Memory {
  return memoryIn(context, job.project, redactor, id);
}

export function projectMemory(context: Context, project: Project, redactor: Redactor): ProjectMemory {
  const memory = memoryIn(context, project, redactor, null);
  const { failures, lessons } = vaultOf(context);
  const occasion = { projectId: project.id, runId: null };
  return {
    ...memory,
    learn(lesson) {
      failures.markFixed([lesson.failure], project.id);
      return memory.learn(lesson);
    },
    met: (failure) => ({
      returned: isOfTheCode(failure) && failures.record(redactor.hideIn(failure), occasion) === "returned",
    }),
    fixed: (gone) => failures.markFixed(gone, project.id),
    shown(matches) {
      for (const { id } of matches) lessons.noteUse(id, "shown", occasion);
    },
    triedInVain({ fingerprint }, diagnosis) {
      failures.diagnose(fingerprint, { ...redactor.hideIn(diagnosis), helped: false }, occasion);
    },
  };
}

function memoryIn(context: Context, project: Project, redactor: Redactor, runId: string | null): Memory {
  const vault = vaultOf(context);
  vault.projects.register(project, isPrivate(context, project.root));
  return {
    recall: (failure) => recollect(context, failure, project),
    replayable(failure) {
      const offered = vault.lessons.replayable(failure, project.id);
      const teachers = new Map(offered.map(({ teacher }) => [teacher?.id, teacher]));
      const willing = [...teachers.values()].filter((teacher) => mayLearnFrom(context, teacher, project));
      return offered.filter(({ teacher }) => willing.some((each) => each?.id === teacher?.id));
    },
    learn: (lesson) => vault.lessons.learn(scrubbed(lesson, redactor.hideIn), { projectId: project.id, runId }),
    libraries: (failure) => librariesOf(failure, { directory: project.root, env: context.env }),
  };
}
