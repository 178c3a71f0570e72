import * as z from "zod";
import { Failure } from "./failure.ts";
import { type Precedent, Rewrite } from "./ports/rewrite.ts";
import { Evidence } from "./verdict.ts";

/** Only `verified` means that this vault saw the check pass. */
export const Origin = z.enum(["verified", "starter", "imported", "reported"]);
export type Origin = z.infer<typeof Origin>;

/** Versions by library name. */
export const Libraries = z.record(z.string(), z.string());
export type Libraries = z.infer<typeof Libraries>;

/** What happened when a lesson was used. `confirmed` counts the times that its fix was seen to pass and learned. */
export const UseCounts = z.object({
  shown: z.number(),
  replayed: z.number(),
  helped: z.number(),
  failed: z.number(),
  confirmed: z.number(),
});
export type UseCounts = z.infer<typeof UseCounts>;

export const Lesson = z.object({
  id: z.string(),
  origin: Origin,
  failure: Failure,
  cause: z.string(),
  advice: z.string(),
  /** The proof: a unified diff that cured the failure. */
  diff: z.string(),
  rewrite: Rewrite.nullable(),
  /** As they were where it was learned. */
  libraries: Libraries,
  /** What the pass rested on, and the command that showed it. */
  evidence: Evidence.nullable(),
  command: z.string().nullable(),
  /** Skill names or links. */
  related: z.array(z.string()),
  /** The name of the project that taught it. */
  project: z.string().nullable(),
  /** That project keeps its lessons to itself. */
  private: z.boolean(),
  /** Its rewrite may be replayed. */
  trusted: z.boolean(),
  /** The user took their trust back, and only they can give it again. */
  withdrawn: z.boolean(),
  /** It kept failing, so it is no longer recalled. */
  retired: z.boolean(),
  /** `projects` is how many it has been confirmed in or has helped in. */
  record: UseCounts.extend({ projects: z.number() }),
  createdAt: z.string(),
});
export type Lesson = z.infer<typeof Lesson>;

/** A confirmed fix, before the vault has given it an id. */
export type LessonDraft = Pick<Lesson, "failure" | "cause" | "advice" | "diff"> &
  Partial<Pick<Lesson, "rewrite" | "libraries" | "evidence" | "command">>;

/** A lesson that bears on a failure, and why. */
export const Match = Lesson.pick({
  id: true,
  cause: true,
  advice: true,
  diff: true,
  origin: true,
  related: true,
  project: true,
  libraries: true,
}).extend({
  /** From 0 to 1: how like the lesson's failure this one is, weighed by the lesson's record. */
  score: z.number(),
  reason: z.string(),
  /** The lesson's libraries that have another version in this project. */
  versions: z.array(z.object({ name: z.string(), learned: z.string(), here: z.string() })),
});
export type Match = z.infer<typeof Match>;

/** What the vault knows about a failure. */
export const Recollection = z.object({
  /** Best first; often empty. */
  matches: z.array(Match),
  /** Earlier diagnoses of this failure that did not help. */
  tried: z.array(z.string()),
});
export type Recollection = z.infer<typeof Recollection>;

/** A trusted lesson's rewrite. One that is only `near` the failure may be tried, and is never shown as advice. */
export interface Replayable extends Precedent {
  advice: string;
}
