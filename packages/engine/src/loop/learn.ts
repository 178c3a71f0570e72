import { type Attempt, commandLine, failuresOf, type RunState, withChanges } from "@reflexion/core";
import type { Step } from "@reflexion/reflector";
import { teach } from "../memory/teach.ts";
import { changesOf } from "./brief.ts";
import type { Events, Run } from "./run.ts";

/** Stores what the run's confirmed pass teaches. */
export async function* learn(run: Run): Events {
  const { memory } = run;
  const state = run.state();
  const { best, job } = state;
  if (!memory || best?.verdict.kind !== "passed") return;

  const filesOf = (attempt: Attempt | null) => withChanges(run.job.snapshot.workspace, changesOf(run, attempt));
  const lineage = lineageOf(best, state);
  const steps = lineage.map((attempt, index): Step => {
    const failures = failuresOf(attempt.before);
    return {
      workspace: filesOf(lineage[index - 1] ?? null),
      failures,
      libraries: Object.fromEntries(failures.map((failure) => [failure.fingerprint, memory.libraries(failure)])),
      cause: attempt.candidate.cause || attempt.diagnosis?.cause,
      advice: attempt.diagnosis?.strategy,
      wasReplayed: attempt.candidate.source === "replay",
    };
  });
  const fix = {
    steps,
    passing: filesOf(best),
    paths: [...new Set(lineage.flatMap(({ candidate }) => candidate.files))],
    evidence: best.verdict.evidence,
    command: job.command && commandLine(job.command),
  };
  const { lessons } = await teach(fix, memory.libraries);
  if (lessons.length > 0) yield { type: "learned", lessonIds: [...new Set(lessons.map(memory.learn))] };
}

/** The attempts that this one was built on, first to last, and then itself. */
function lineageOf(attempt: Attempt, state: RunState): Attempt[] {
  const parent = state.attempts.find(({ verdict }) => verdict === attempt.before);
  return parent ? [...lineageOf(parent, state), attempt] : [attempt];
}
