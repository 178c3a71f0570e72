import {
  type Diagnosis,
  type EventOf,
  type Failure,
  failuresOf,
  type RunEvent,
  type RunState,
  standingVerdict,
} from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import type { Occasion, Vault } from "@reflexion/vault";

/**
 * Keeps the vault's failures, diagnoses and lessons' records in step with a run.
 * `event` is redacted, and `state` already includes it.
 */
export function noteFailures(event: RunEvent, state: RunState, vault: Vault, redactor: Redactor): void {
  const occasion = occasionOf(state);
  if (event.type === "checked" || event.type === "attempted") {
    vault.write(() => {
      for (const failure of failuresOf(event.verdict).filter(isOfTheCode)) vault.failures.record(failure, occasion);
    });
  }
  if (event.type === "diagnosed") {
    vault.failures.diagnose(event.fingerprint, { ...event.diagnosis, helped: null }, occasion);
  }
  if (event.type === "attempted") judgeDiagnosis(event, state, vault, redactor);
  if (event.type === "applied") vault.failures.markRun(state.id, "fixed");
  if (event.type === "recalled") {
    for (const { id } of event.matches) vault.lessons.noteUse(id, "shown", occasion);
  }
  if (event.type === "finished") vault.write(() => judgeLessons(event, state, vault));
}

/** A pass that was refused is a fault of one attempt, and no failure that anyone could meet again or fix. */
const REFUSED_PASSES = ["TestsDidNotRun", "ErrorSilenced", "ReviewVeto"];

export function isOfTheCode({ type }: Failure): boolean {
  return !REFUSED_PASSES.includes(type);
}

function judgeDiagnosis(event: EventOf<"attempted">, state: RunState, vault: Vault, redactor: Redactor): void {
  if (event.candidate.source !== "model") return;
  const attempt = state.attempts.at(-1);
  const [tackled] = failuresOf(attempt?.before);
  const codersOwn: Diagnosis = { source: "model", cause: event.candidate.cause, strategy: "" };
  const diagnosis = redactor.hideIn(attempt?.diagnosis ?? codersOwn);
  if (tackled && diagnosis.cause + diagnosis.strategy !== "") {
    vault.failures.diagnose(tackled.fingerprint, { ...diagnosis, helped: event.improved }, occasionOf(state));
  }
}

/** Each lesson is judged once for a run, however many places it was replayed at. */
function judgeLessons({ outcome }: EventOf<"finished">, state: RunState, vault: Vault): void {
  const journal = vault.runs.journal(state.id).slice(0, -1);
  // What came before a resumption was judged when the run first ended.
  const events = journal.slice(journal.findLastIndex(({ type }) => type === "finished") + 1);
  const replays = events.filter((event) => event.type === "replayed");
  const hadFairTry = ["solved", "exhausted", "stuck"].includes(outcome);
  const verdicts = hadFairTry ? adviceVerdicts(state) : new Map<string, boolean>();

  for (const id of new Set(replays.map(({ lessonId }) => lessonId))) {
    vault.lessons.noteUse(id, "replayed", occasionOf(state));
    verdicts.set(
      id,
      replays.some(({ lessonId, helped }) => lessonId === id && helped),
    );
  }
  for (const [id, helped] of verdicts) vault.lessons.noteUse(id, helped ? "helped" : "failed", occasionOf(state));
}

/** For each lesson that the coder was given: whether its failure was gone in the end. */
function adviceVerdicts(state: RunState): Map<string, boolean> {
  const remaining = failuresOf(standingVerdict(state)).map(({ fingerprint }) => fingerprint);
  const tackled = state.attempts.flatMap(({ candidate, before }) =>
    candidate.source === "model" ? failuresOf(before).slice(0, 1) : [],
  );
  const verdicts = new Map<string, boolean>();
  for (const { fingerprint } of tackled) {
    const [lesson] = state.recollections[fingerprint]?.matches ?? [];
    if (lesson) verdicts.set(lesson.id, !remaining.includes(fingerprint));
  }
  return verdicts;
}

function occasionOf({ id, job }: RunState): Occasion {
  return { runId: id, projectId: job.project.id };
}
