import type { OpenReport } from "./result.ts";

/** The jobs that share a failure, of which one at a time has the model. */
export interface Groups {
  /** Resolves when the job that now leads this one's group has finished, however it ends. */
  leaderOf(report: OpenReport): Promise<unknown> | undefined;
  lead<Result>(report: OpenReport, work: () => Promise<Result>): Promise<Result>;
}

export function groups(): Groups {
  const leaders = new Map<string, Promise<unknown>>();
  return {
    leaderOf: (report) => leaders.get(groupOf(report)),
    lead(report, work) {
      const group = groupOf(report);
      const result = work();
      if (leaders.has(group)) return result;
      const stepDown = () => leaders.delete(group);
      leaders.set(group, result.then(stepDown, stepDown));
      return result;
    },
  };
}

/** A mere symptom, such as a failed assertion, says nothing about another project. */
function groupOf({ obstacle, projectId }: OpenReport): string {
  return obstacle.portable ? obstacle.fingerprint : `${projectId} ${obstacle.fingerprint}`;
}
