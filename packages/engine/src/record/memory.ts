import type { LessonDraft, Recall, RunState } from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import type { Context } from "../context.ts";
import { vaultOf } from "../vault.ts";

/** The vault, as one run sees it. */
export interface Memory {
  recall: Recall;
  /** Returns the lesson's id. */
  learn(lesson: LessonDraft): string;
}

export function memoryOf(context: Context, { id, job }: RunState, redactor: Redactor): Memory {
  const vault = vaultOf(context);
  const projectId = job.project.id;
  return {
    recall: (failure) => ({
      matches: vault.lessons.matching(failure, projectId),
      tried: vault.failures.triedInVain(failure, projectId),
    }),
    learn: (lesson) => vault.lessons.learn(redactor.hideIn(lesson), { projectId, runId: id }),
  };
}
