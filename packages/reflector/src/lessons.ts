import type { Diagnosis, Failure, LessonDraft } from "@reflexion/core";

export interface ConfirmedFix {
  /** What the check reported before the fix. */
  failures: readonly Failure[];
  diff: string;
  /** The coder's sentence, which may be empty. */
  cause: string;
  diagnosis: Diagnosis | null;
}

/** What a confirmed fix teaches. It costs no call: the words are ones that the team already said. */
export function lessonsFrom({ failures, diff, cause, diagnosis }: ConfirmedFix): LessonDraft[] {
  const [failure] = failures;
  if (!failure || diff === "") return [];
  const explanation = cause || diagnosis?.cause || "";
  return [{ failure, diff, cause: explanation, advice: diagnosis?.strategy || explanation || failure.suggestion }];
}
