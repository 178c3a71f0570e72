// What may be asked of the vault. The engine checks these, and the HTTP API's document is generated from them.

import * as z from "zod";
import { Outcome } from "./events.ts";
import { Category, LanguageName } from "./failure.ts";
import { Origin } from "./lesson.ts";

const Count = z.number().int().min(0);
const Words = z.string().regex(/\S/, "it is empty");

export const Page = z.object({ limit: Count.default(50), offset: Count.default(0) });
export type Page = z.infer<typeof Page>;

export const LessonQuery = Page.extend({
  /** Any text. A result holds every word of it. */
  q: z.string().optional(),
  language: LanguageName.optional(),
  category: Category.optional(),
  /** A project's id or name. */
  project: z.string().optional(),
  origin: Origin.optional(),
  /** A search stops counting here, so that a common word costs no more in a large vault. */
  countUpTo: Count.optional(),
});
export type LessonQuery = z.infer<typeof LessonQuery>;

/** `returned`: met again in a project where it had been fixed. */
export const FailureStatus = z.enum(["open", "fixed", "returned"]);
export type FailureStatus = z.infer<typeof FailureStatus>;

/** `origin` asks for failures that have a lesson of that origin. */
export const FailureQuery = LessonQuery.extend({ status: FailureStatus.optional() });
export type FailureQuery = z.infer<typeof FailureQuery>;

export const RunQuery = Page.extend({ project: z.string().optional(), outcome: Outcome.optional() });
export type RunQuery = z.infer<typeof RunQuery>;

/** A lesson that a person or an agent reports. No check has confirmed it. */
export const NewLesson = z.object({
  /** The raw error text. */
  output: Words,
  advice: Words,
  cause: z.string().optional(),
  diff: z.string().optional(),
  related: z.array(z.string()).optional(),
});
export type NewLesson = z.infer<typeof NewLesson>;

export const LessonEdit = NewLesson.pick({ cause: true, advice: true, related: true }).partial();
export type LessonEdit = z.infer<typeof LessonEdit>;
