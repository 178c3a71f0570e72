// What the vault's commands print with `--json`, and the HTTP API answers. Times are ISO 8601.

import * as z from "zod";
import { Outcome, RunEvent } from "./events.ts";
import { Category, Diagnosis, Failure, LanguageName } from "./failure.ts";
import { JobSummary } from "./job.ts";
import { Lesson, Origin, Recollection, UseCounts } from "./lesson.ts";
import { RunResult } from "./result.ts";
import { FailureStatus } from "./vault-queries.ts";

const version = z.literal(1);
/** `total` is of all pages. `capped` says that counting stopped at `countUpTo`. */
const list = { version, total: z.number(), capped: z.boolean() };

/** `failure` is the first in the text. `others` are later ones, where the vault has a lesson for them. */
export const Recalled = z.object({
  version,
  failure: Failure.nullable(),
  ...Recollection.shape,
  others: z.array(z.object({ failure: Failure, ...Recollection.shape })),
});
export type Recalled = z.infer<typeof Recalled>;

export const LessonList = z.object({ ...list, lessons: z.array(Lesson) });
export type LessonList = z.infer<typeof LessonList>;

/** A lesson's record in one project. `runId` is the latest run there that used it, if that is still in the history. */
export const LessonUse = UseCounts.extend({ project: z.string(), at: z.string(), runId: z.string().nullable() });
export type LessonUse = z.infer<typeof LessonUse>;

/** `runId` is the run that taught it. */
export const ShownLesson = Lesson.extend({
  version,
  runId: z.string().nullable(),
  uses: z.array(LessonUse),
  tried: z.array(z.string()),
});
export type ShownLesson = z.infer<typeof ShownLesson>;

/** Every meeting with one fingerprint. The failure's own fields are from the latest. */
export const ListedFailure = Failure.extend({
  id: z.string(),
  status: FailureStatus,
  count: z.number(),
  projects: z.array(z.string()),
  firstSeen: z.string(),
  lastSeen: z.string(),
  /** Latest first. `helped` is null until an attempt has acted on it. */
  diagnoses: z.array(Diagnosis.extend({ helped: z.boolean().nullable() })),
  lessonIds: z.array(z.string()),
});
export type ListedFailure = z.infer<typeof ListedFailure>;

export const FailureList = z.object({ ...list, failures: z.array(ListedFailure) });
export type FailureList = z.infer<typeof FailureList>;

export const ShownFailure = ListedFailure.extend({
  version,
  lessons: z.array(Lesson),
  /** The latest ones. `runId` is null for `check`. */
  sightings: z.array(z.object({ project: z.string(), at: z.string(), runId: z.string().nullable() })),
});
export type ShownFailure = z.infer<typeof ShownFailure>;

export const RunStatus = z.enum([...Outcome.options, "running", "killed"]);
export type RunStatus = z.infer<typeof RunStatus>;

export const ListedRun = z.object({
  id: z.string(),
  kind: JobSummary.shape.kind,
  /** The command, or the task's first line. */
  title: z.string(),
  project: z.string(),
  startedAt: z.string(),
  outcome: RunStatus,
  solvedBy: RunResult.shape.solvedBy,
  attempts: z.number(),
  modelCalls: z.number(),
  tokens: z.number(),
  durationMs: z.number().nullable(),
});
export type ListedRun = z.infer<typeof ListedRun>;

export const RunList = z.object({ version, total: z.number(), runs: z.array(ListedRun) });
export type RunList = z.infer<typeof RunList>;

const events = z.array(RunEvent.and(z.object({ at: z.number() })));

/** The fields of a result are there once the run has ended. */
export const ShownRun = RunResult.partial().extend({
  version,
  ...ListedRun.pick({ id: true, outcome: true, title: true, startedAt: true }).shape,
  job: JobSummary,
  events,
});
export type ShownRun = z.infer<typeof ShownRun>;

/** A journal from some position on. Ask from `next` for what follows. */
export const RunEvents = z.object({ version, id: z.string(), outcome: RunStatus, events, next: z.number() });
export type RunEvents = z.infer<typeof RunEvents>;

/** Of the runs that had something to fix and a fair try at it: those that ended solved, exhausted or stuck. */
const tally = { runs: z.number(), solved: z.number(), replayed: z.number(), fixRate: z.number().nullable() };

export const Stats = z.object({
  version,
  lessons: z.object({ total: z.number(), retired: z.number(), byOrigin: z.record(Origin, z.number()) }),
  failures: z.object({ total: z.number(), byStatus: z.record(FailureStatus, z.number()) }),
  ...tally,
  /** Solved with no call to a model. */
  withoutModel: z.number(),
  /** By the category of the run's first failure. One under 50% is `flagged`, with the `prompt` file to look at. */
  categories: z.array(z.object({ category: Category, ...tally, flagged: z.boolean(), prompt: z.string().nullable() })),
  /** Oldest first, in UTC, without the days that had no run. */
  days: z.array(z.object({ day: z.string(), ...tally })),
  /** How many solved runs took each number of the coder's attempts. A replay takes none. */
  attempts: z.array(z.object({ attempts: z.number(), runs: z.number() })),
});
export type Stats = z.infer<typeof Stats>;

/** The values that the lists' filters can usefully take. */
export const Filters = z.object({
  version,
  languages: z.array(LanguageName),
  categories: z.array(Category),
  origins: z.array(Origin),
  projects: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type Filters = z.infer<typeof Filters>;
