import { commandLine, type Evidence, type Failure, type LessonDraft } from "@reflexion/core";
import { committedText } from "@reflexion/executor";
import type { Memory, Taught } from "@reflexion/reflector";
import type { Observation } from "./observe.ts";
import type { chainOf, PendingStep } from "./pending.ts";
import type { CheckResult } from "./result.ts";

interface Proof {
  evidence: Evidence;
  /** Whether the failure of this step is known to be cured. */
  proves(failure: Failure, step: PendingStep): boolean;
}

/** What a command's failing states teach, now that the files are as they are. Nothing is taught twice. */
export function taughtBy(
  chain: ReturnType<typeof chainOf>,
  proof: Proof,
  seen: Observation,
  memory: Memory,
): Promise<Taught> {
  const taught = new Set(chain.steps.flatMap((step) => step.taught ?? []));
  return memory.lessonsFrom({
    steps: chain.steps.map((step) => ({
      ...step,
      proves: (failure) => !taught.has(failure.fingerprint) && proof.proves(failure, step),
    })),
    paths: chain.paths,
    passing: chain.present,
    evidence: proof.evidence,
    command: commandLine(seen.invocation.command),
    committed: (path) => committedText(seen.root, path, seen.host),
  });
}

export function keep(drafts: readonly LessonDraft[], memory: Memory): Pick<CheckResult, "learned" | "lessons"> {
  const ids = memory.keep(drafts);
  const stored = drafts.map(({ advice, rewrite }, index) => ({
    id: ids[index] ?? "",
    advice,
    hasRewrite: Boolean(rewrite),
  }));
  const lessons = [...new Map(stored.map((lesson) => [lesson.id, lesson])).values()];
  return { learned: lessons.map(({ id }) => id), lessons };
}
