import { attemptNamed, commandLine, failuresOf, keptSteps, lineageOf, verdictBefore } from "@reflexion/core";
import { globMatcher, isProvenCured } from "@reflexion/evaluator";
import type { ConfirmedFix, Memory, Stage } from "@reflexion/reflector";
import { filesAt, type Run } from "./run.ts";

/** The best candidate's steps, as the memory learns from them. Undefined if there are none. */
export function fixMadeBy(run: Run, memory: Memory): ConfirmedFix | undefined {
  const state = run.state();
  const { best, job } = state;
  if (!best) return undefined;
  const lineage = lineageOf(state, best);
  const unread = keptSteps(state);

  const steps = lineage.map((attempt): Stage => {
    const { candidate, diagnosis, parent } = attempt;
    const own = unread.splice(0, candidate.steps.length);
    const before = verdictBefore(state, attempt);
    const failures = failuresOf(before);
    const isDerived = candidate.source === "replay";
    const wasReplayed = isDerived && own.every(({ source, isRepeat }) => source === "lesson" || isRepeat);
    return {
      workspace: filesAt(run, attemptNamed(state, parent)).workspace,
      failures,
      libraries: wasReplayed ? {} : memory.libraries(failures),
      cause: isDerived ? undefined : candidate.cause || diagnosis?.cause,
      advice: diagnosis?.strategy,
      wasReplayed,
      isHeld: own.some(({ needsWord }) => needsWord !== null),
      proves: (failure) => before !== null && isProvenCured(failure, before, best.verdict),
    };
  });
  if (steps.every(({ wasReplayed }) => wasReplayed)) return undefined;
  return {
    steps,
    isAimed: true,
    passing: filesAt(run, best).workspace,
    paths: [...new Set(lineage.flatMap(({ candidate }) => candidate.files))],
    evidence: best.verdict.kind === "passed" ? best.verdict.evidence : "tests",
    command: job.command && commandLine(job.command),
    wasAllowed: globMatcher(run.job.allowEdit ?? []),
  };
}
