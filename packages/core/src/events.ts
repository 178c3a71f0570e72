import * as z from "zod";
import { Candidate } from "./candidate.ts";
import { Isolation } from "./execution.ts";
import { Diagnosis } from "./failure.ts";
import { Budget, JobSummary } from "./job.ts";
import { Recollection } from "./lesson.ts";
import { Verdict } from "./verdict.ts";

export const Role = z.enum(["planner", "coder", "executor", "evaluator", "reflector"]);
export type Role = z.infer<typeof Role>;

/** The roles that a model can play. */
export const ModelRole = Role.exclude(["executor"]);
export type ModelRole = z.infer<typeof ModelRole>;

export const Outcome = z.enum([
  "solved",
  "suggested",
  "already-passing",
  "exhausted",
  "stuck",
  "blocked",
  "errored",
  "cancelled",
]);
export type Outcome = z.infer<typeof Outcome>;

export const Tokens = z.object({ input: z.number(), output: z.number() });
export type Tokens = z.infer<typeof Tokens>;

/** `costUsd` is null once any call had an unknown price. */
export const Usage = z.object({ modelCalls: z.number(), tokens: Tokens, costUsd: z.number().nullable() });
export type Usage = z.infer<typeof Usage>;

const Places = z.array(z.object({ file: z.string(), line: z.number() }));

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

/** A run is a journal of these. The terminal, `--events` and the vault all read the same ones. */
export const RunEvent = z.discriminatedUnion("type", [
  event("started", { id: z.string(), job: JobSummary, isolation: Isolation }),
  /** A role begins a step. It lasts until the next event that is not `progress`. */
  event("working", { role: Role, activity: z.string() }),
  /** News from inside a step, such as a download's bytes. Published, but never stored. */
  event("progress", { text: z.string(), done: z.number().optional(), total: z.number().optional() }),
  event("waiting", { reason: z.string(), ms: z.number() }),
  event("warning", { message: z.string() }),
  event("model-called", {
    role: ModelRole,
    model: z.string(),
    prompt: z.string(),
    reply: z.string(),
    tokens: Tokens,
    costUsd: z.number().nullable(),
    durationMs: z.number(),
  }),
  /** `examples` are the assertions that came from the task itself, and `guesses` those that the planner added. */
  event("tests-written", {
    path: z.string(),
    text: z.string(),
    examples: z.array(z.string()).optional(),
    guesses: z.array(z.string()).optional(),
  }),
  /** One of the planner's assertions was called into question, and `dropped` if it looks wrong. */
  event("disputed", { assertion: z.string(), dropped: z.boolean(), reason: z.string() }),
  /** The verdict on the starting files. */
  event("checked", { verdict: Verdict }),
  event("recalled", { fingerprint: z.string(), ...Recollection.shape }),
  /** A lesson's rewrite was tried. `elsewhere` are places with the same pattern that were left alone. */
  event("replayed", {
    lessonId: z.string(),
    fingerprint: z.string(),
    helped: z.boolean(),
    elsewhere: Places,
  }),
  /** Edits from a library or a toolchain were kept, and these places were left alone. */
  event("derived", { elsewhere: Places }),
  /** What the installed libraries say about a failure. */
  event("consulted", { fingerprint: z.string(), text: z.string() }),
  /** One round of a role's requests to see more, each with its answer in a line. It is no attempt. */
  event("looked", {
    role: Role.extract(["coder", "reflector"]),
    looks: z.array(z.object({ request: z.string(), answer: z.string() })),
  }),
  event("planned", { plan: z.string() }),
  event("inspected", { facts: z.string() }),
  event("diagnosed", { fingerprint: z.string(), diagnosis: Diagnosis }),
  /** A reply could not be used. `paths` are files that it needed to see, or was not allowed to change. */
  event("refused", { reason: z.string(), paths: z.array(z.string()), isProtected: z.boolean() }),
  /** A reply gave files that were already executed. */
  event("repeated", { candidateId: z.string() }),
  /** `from` is the attempt whose files the fresh start keeps. */
  event("restarted", { reason: z.string(), from: z.string().nullish() }),
  /** A candidate was executed. `kept` makes it the best so far, from which the next repair goes on. */
  event("attempted", {
    candidate: Candidate,
    /** The candidate that it was built on; null for the starting files. Journals of vault format 1 do not say. */
    parent: z.string().nullish(),
    verdict: Verdict,
    improved: z.boolean(),
    kept: z.boolean(),
  }),
  /** An earlier candidate was executed again. It is no new attempt. */
  event("rechecked", { candidateId: z.string(), verdict: Verdict }),
  /** The check still fails. This is the latest candidate that mends something and breaks nothing, and now the best. */
  event("salvaged", { candidateId: z.string() }),
  /** For each step of the best candidate, why it needs a person's word, if it does. */
  event("held", { reasons: z.array(z.string().nullable()) }),
  event("reviewed", { approved: z.boolean(), reason: z.string() }),
  event("escalated", { model: z.string(), reason: z.string() }),
  event("resumed", { budget: Budget, hint: z.string().nullable() }),
  event("learned", { lessonIds: z.array(z.string()) }),
  /** The files that a new program wrote as it passed, which are kept beside it. */
  event("produced", { files: z.array(z.string()) }),
  event("applied", { files: z.array(z.string()) }),
  event("undone", { files: z.array(z.string()) }),
  event("finished", { outcome: Outcome, reason: z.string(), hint: z.string().nullable() }),
]);
export type RunEvent = z.infer<typeof RunEvent>;

export type EventOf<Type extends RunEvent["type"]> = Extract<RunEvent, { type: Type }>;

/** An event with its time, in milliseconds since the epoch. */
export type TimedEvent = RunEvent & { at: number };

/** What slow work may say about itself while it runs. */
export type Notice = EventOf<"progress" | "waiting" | "warning">;
export type Notify = (notice: Notice) => void;
