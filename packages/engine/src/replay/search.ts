import { type Failure, failuresOf, type Verdict } from "@reflexion/core";
import { withoutIdleSteps } from "./prune.ts";
import { type Context, changesAfter, execute, type Search, type Searching, stepsFor } from "./steps.ts";
import { distinctFailures, failureKey, isMeasurablyBetter, moved, type Step, type Trial } from "./trial.ts";

export interface Found {
  /** The furthest files that the check bore out: passing, or rid of some failure with nothing broken. */
  reached: Trial | undefined;
  tried: Step[];
}

type Reaching = Searching<Trial | undefined>;

const MOST_TRIES_FOR_A_FAILURE = 8;

/** Edits one site, runs the check, and goes on from there or backtracks, until it passes or nothing is left to try. */
export async function* search(verdict: Verdict, given: Search): Searching<Found> {
  const context = { ...given, tried: [], executed: new Set<string>() };
  const furthest = yield* advance({ changes: {}, verdict, steps: [], idle: [] }, context);
  return { reached: furthest && (await withoutIdleSteps(furthest, given)), tried: context.tried };
}

/** Takes up each open failure in turn. */
async function* advance(from: Trial, context: Context): Reaching {
  if (from.verdict.kind === "passed") return from;
  const { exhausted } = context.allowance;
  const open = distinctFailures(from.verdict).filter((failure) => !exhausted.has(failureKey(failure)));
  const inOneGo = yield* repeatLastStep(from, open, context);
  if (inOneGo) return inOneGo;
  for (const [index, failure] of open.entries()) {
    const reached = yield* cure(failure, from, context);
    if (reached) return reached;
    const key = failureKey(failure);
    if (!open.slice(index + 1).some((other) => failureKey(other) === key)) exhausted.add(key);
  }
  return undefined;
}

/** Every single edit is tried before any that showed no effect is built on, so no more is changed than the check needs. */
async function* cure(failure: Failure, from: Trial, context: Context): Reaching {
  const changed: Trial[] = [];
  const idle: Trial[] = [];
  let tries = 0;
  for (const step of stepsFor(failure, from.changes, context)) {
    if (context.allowance.isSpent || tries++ === MOST_TRIES_FOR_A_FAILURE) break;
    const { trial, effect } = yield* execute([step], from, context);
    const { isGuess, isLoose, line } = step.replay;
    let reached: Trial | undefined;
    if (effect === "left") {
      const isBorneOut = !isGuess || isMeasurablyBetter(from.verdict, trial.verdict);
      reached = (yield* advance(trial, context)) ?? (isBorneOut ? trial : undefined);
    } else if (effect === "changed" && isNextFault(step, trial.verdict)) {
      reached = yield* followUp(trial, context);
    } else if (effect === "changed" && !isLoose) {
      changed.push(trial);
    } else if (effect === "same" && line !== failure.line && (!isGuess || isReworded(failure, trial.verdict))) {
      // A cause that is away from the blamed line may have a twin, as when two files import the same thing.
      idle.push({ ...trial, idle: [...trial.idle, step] });
    }
    if (reached) return reached;
  }
  for (const trial of [...changed, ...idle]) {
    const reached = yield* followUp(trial, context);
    if (reached) return reached;
  }
  return undefined;
}

/** The same kind of error on the same line is the line's next fault, as in an import of several names. */
function isNextFault({ failure, replay }: Step, verdict: Verdict): boolean {
  // A loose edit on the blamed line can turn any error there into another.
  const mayBeItsDoing = replay.isLoose && replay.line === failure.line;
  return failuresOf(verdict).some(({ type, fingerprint }) =>
    mayBeItsDoing ? fingerprint === failure.fingerprint : type === failure.type,
  );
}

/** As when "2 validation errors" becomes "1 validation error". */
function isReworded(failure: Failure, verdict: Verdict): boolean {
  return !failuresOf(verdict).some((other) => failureKey(other) === failureKey(failure));
}

/** An edit that has not yet shown its worth is followed up only on the failure that took its own one's place. */
async function* followUp(trial: Trial, context: Context): Reaching {
  const last = trial.steps.at(-1);
  if (!last) return undefined;
  const { file, line } = moved(last.failure, [last]);
  const failures = distinctFailures(trial.verdict);
  const successor =
    failures.find((failure) => failure.file === file && failure.line === line) ??
    failures.find(
      (failure) => failure.file === last.replay.file && last.replay.touchedLines.includes(failure.line ?? 0),
    );
  return successor && (yield* cure(successor, trial, context));
}

/** A compiler reports many sites at once. After a lesson has cured one, the rest get it in a single check. */
async function* repeatLastStep(from: Trial, open: Failure[], context: Context): Reaching {
  const last = from.steps.at(-1);
  const alike = open.filter(({ fingerprint }) => fingerprint === last?.failure.fingerprint);
  if (alike.length < 2 || context.allowance.isSpent) return undefined;
  const steps: Step[] = [];
  for (const failure of alike) {
    const [step] = stepsFor(moved(failure, steps), changesAfter(steps, from), context);
    // An edit away from its failure may cure the others too, and then theirs would be needless.
    const isInPlace = step && step.replay.file === failure.file && step.replay.line === step.failure.line;
    if (isInPlace && step.replay.lessonId === last?.replay.lessonId) steps.push({ ...step, failure });
  }
  if (steps.length < 2) return undefined;
  const { trial, effect } = yield* execute(steps, from, context);
  if (effect !== "left") return undefined;
  return (yield* advance(trial, context)) ?? (steps.some(({ replay }) => replay.isGuess) ? undefined : trial);
}
