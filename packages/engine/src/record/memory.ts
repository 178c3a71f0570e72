import type { RunState } from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import type { Vault } from "@reflexion/vault";
import type { Memory } from "../loop/run.ts";

/** The vault, as one run sees it. */
export function memoryOf(vault: Vault, { id, job }: RunState, redactor: Redactor): Memory {
  const projectId = job.project.id;
  return {
    recall: (failure) => ({
      matches: vault.lessons.matching(failure, projectId),
      tried: vault.failures.triedInVain(failure, projectId),
    }),
    learn: (lesson) => vault.lessons.learn(redactor.hideIn(lesson), { projectId, runId: id }),
  };
}
