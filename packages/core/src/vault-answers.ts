// What the vault's commands print with `--json`, and the HTTP API answers. Times are ISO 8601.

import * as z from "zod";
import { RunEvent } from "./events.ts";
import { Category, Diagnosis, Failure, LanguageName } from "./failure.ts";
import { JobSummary } from "./job.ts";
import { Lesson, Origin, Recollection, UseCounts } from "./lesson.ts";
import { RulePreview } from "./ports/rewrite.ts";
import { RunResult } from "./result.ts";
import { Kind, Step, Tally } from "./step.ts";
import { FailureStatus, LessonWords, RunStatus } from "./vault-queries.ts";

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

/** Its kind is read from its rules. A `slip` is a syntax error that an earlier release learned, and is never replayed. */
export const ListedLesson = Lesson.extend({ kind: z.enum([...Kind.options, "slip"]) });
export type ListedLesson = z.infer<typeof ListedLesson>;

export const LessonList = z.object({ ...list, lessons: z.array(ListedLesson) });
export type LessonList = z.infer<typeof LessonList>;

/** A lesson's record in one project. `runId` is the latest run there that used it, if that is still in the history. */
export const LessonUse = UseCounts.extend({ project: z.string(), at: z.string(), runId: z.string().nullable() });
export type LessonUse = z.infer<typeof LessonUse>;

/** `runId` is the run that taught it. */
export const ShownLesson = ListedLesson.extend({
  version,
  /** What its rules write. Unlike `rewrite.before` and `after`, no file can make this say anything else. */
  preview: z.array(RulePreview),
  /** The words that its last edit replaced, which `restore` brings back. */
  replaced: LessonWords.partial().nullable(),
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
  /** Those of the projects where it is open, or has returned. */
  stillIn: z.array(z.string()),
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
  lessons: z.array(ListedLesson),
  /** How it stands in each project, where it was met last first. */
  byProject: z.array(z.object({ project: z.string(), status: FailureStatus, lastSeen: z.string() })),
  /** The latest ones. `runId` is null for `check`. */
  sightings: z.array(z.object({ project: z.string(), at: z.string(), runId: z.string().nullable() })),
});
export type ShownFailure = z.infer<typeof ShownFailure>;

/** The totals of a run that has not ended are those up to `updatedAt`. */
export const ListedRun = z.object({
  id: z.string(),
  kind: JobSummary.shape.kind,
  /** The command, or the task's first line. */
  title: z.string(),
  project: z.string(),
  startedAt: z.string(),
  updatedAt: z.string(),
  outcome: RunStatus,
  solvedBy: RunResult.shape.solvedBy,
  attempts: z.number(),
  modelCalls: z.number(),
  tokens: z.number(),
  /** Null once any call had an unknown price. */
  costUsd: z.number().nullable(),
  /** Without the time between a stop and its resumption. */
  durationMs: z.number().nullable(),
});
export type ListedRun = z.infer<typeof ListedRun>;

export const RunList = z.object({ version, total: z.number(), runs: z.array(ListedRun) });
export type RunList = z.infer<typeof RunList>;

const events = z.array(RunEvent.and(z.object({ at: z.number() })));

/** Until the run has ended, it has only those fields of a result that tell of its progress and its spend. */
export const ShownRun = RunResult.partial().extend({
  version,
  ...ListedRun.pick({ id: true, outcome: true, title: true, startedAt: true, updatedAt: true }).shape,
  job: JobSummary,
  /** For the starting files. Null where no runner counted. */
  testsBefore: Tally.nullable(),
  events,
});
export type ShownRun = z.infer<typeof ShownRun>;

/** A journal from some position on. Ask from `next` for what follows. */
export const RunEvents = z.object({ version, id: z.string(), outcome: RunStatus, events, next: z.number() });
export type RunEvents = z.infer<typeof RunEvents>;

/** Of the runs that had something to fix and a fair try at it: those that ended solved, suggested, exhausted or stuck. */
const tally = {
  runs: z.number(),
  solved: z.number(),
  /** Those of the solved whose every edit was a lesson's, and those that needed the library or the toolchain too. */
  replayed: z.number(),
  derived: z.number(),
  /** These passed, but are not counted as solved. */
  suggested: z.number(),
  fixRate: z.number().nullable(),
};

/** Who found a cure. A `repeat` is a model's earlier fix in the same run, made again with no further call. */
export const CureSource = z.enum([...Step.shape.source.options, "repeat"]);
export type CureSource = z.infer<typeof CureSource>;

export const Stats = z.object({
  version,
  lessons: z.object({ total: z.number(), retired: z.number(), byOrigin: z.record(Origin, z.number()) }),
  failures: z.object({ total: z.number(), byStatus: z.record(FailureStatus, z.number()) }),
  ...tally,
  /** Solved with no call to a model. */
  withoutModel: z.number(),
  /** The failures that were cured in runs that passed or mended a part, but for cures that waited for a person's word. */
  cures: z.record(CureSource, z.number()),
  /** The runs that no rate counts, by how they ended. `unfinished` ones are running or were killed. */
  leftOut: z.array(z.object({ outcome: z.string(), runs: z.number() })),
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
