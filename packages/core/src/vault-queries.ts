// What may be asked of the vault. The engine checks these, and the HTTP API's document is generated from them.

import * as z from "zod";
import { Outcome } from "./events.ts";
import { Category, LanguageName } from "./failure.ts";
import { Origin } from "./lesson.ts";

const Count = z.number().int().min(0);
const Words = z.string().regex(/\S/, "it is empty");

export const Page = z.object({ limit: Count.default(50), offset: Count.default(0) });
export type Page = z.infer<typeof Page>;

const Search = Page.extend({
  /** Any text. A result holds every word of it. If no lesson does, the closest lessons are given. */
  q: z.string().optional(),
  language: LanguageName.optional(),
  category: Category.optional(),
  /** A project's id or name. */
  project: z.string().optional(),
  origin: Origin.optional(),
  /** A search stops counting here, so that a common word costs no more in a large vault. */
  countUpTo: Count.optional(),
});

/** `unreviewed` came from a file or an agent, and nobody has yet said whether to trust it. */
export const Trust = z.enum(["unreviewed", "trusted", "withdrawn"]);
export type Trust = z.infer<typeof Trust>;

export const LessonQuery = Search.extend({ trust: Trust.optional() });
export type LessonQuery = z.infer<typeof LessonQuery>;

/** `returned`: met again in a project where it had been fixed. */
export const FailureStatus = z.enum(["open", "fixed", "returned"]);
export type FailureStatus = z.infer<typeof FailureStatus>;

/** `origin` asks for failures that have a lesson of that origin. */
export const FailureQuery = Search.extend({ status: FailureStatus.optional() });
export type FailureQuery = z.infer<typeof FailureQuery>;

export const RunStatus = z.enum([...Outcome.options, "running", "killed"]);
export type RunStatus = z.infer<typeof RunStatus>;

export const RunQuery = Page.extend({ project: z.string().optional(), outcome: RunStatus.optional() });
export type RunQuery = z.infer<typeof RunQuery>;

/** Whose eyes to see the vault with. By default, those of the project in the current folder. */
export const RecallOptions = z.object({
  /** A project's id or name. */
  project: z.string().optional(),
  /** All that any project would be told, private ones too. It is for showing to the vault's owner. */
  everyProject: z.boolean().optional(),
});
export type RecallOptions = z.infer<typeof RecallOptions>;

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

/** The parts of a lesson that a person may edit. */
export const LessonWords = z.object({ cause: z.string(), advice: Words, related: z.array(z.string()) });
export type LessonWords = z.infer<typeof LessonWords>;

export const LessonEdit = LessonWords.partial().extend({
  /** The words that the editor set out from. The edit is refused if it would overwrite a change made since. */
  was: LessonWords.partial().optional(),
});
export type LessonEdit = z.infer<typeof LessonEdit>;
