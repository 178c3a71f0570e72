import * as z from "zod";
import { Failure } from "./failure.ts";

export const Origin = z.enum(["verified", "starter", "imported", "reported"]);
export type Origin = z.infer<typeof Origin>;

/** A confirmed fix, before the vault has given it an id. */
export const LessonDraft = z.object({
  failure: Failure,
  cause: z.string(),
  advice: z.string(),
  /** The proof: a unified diff that cured the failure. */
  diff: z.string(),
});
export type LessonDraft = z.infer<typeof LessonDraft>;

export const Lesson = LessonDraft.extend({
  id: z.string(),
  origin: Origin,
  /** The name of the project that taught it. */
  project: z.string().nullable(),
  /** Skill names or links. */
  related: z.array(z.string()),
  createdAt: z.string(),
});
export type Lesson = z.infer<typeof Lesson>;

/** A lesson that bears on a failure, and why. */
export const Match = Lesson.pick({
  id: true,
  cause: true,
  advice: true,
  diff: true,
  origin: true,
  related: true,
}).extend({ score: z.number(), reason: z.string() });
export type Match = z.infer<typeof Match>;

/** What the vault knows about a failure. */
export const Recollection = z.object({
  /** Best first; often empty. */
  matches: z.array(Match),
  /** Earlier diagnoses of this failure that did not help. */
  tried: z.array(z.string()),
});
export type Recollection = z.infer<typeof Recollection>;
