import {
  type Changes,
  type Failure,
  type Replay,
  type Replayable,
  type Rewriter,
  type RunEvent,
  type Verdict,
  type Workspace,
  withChanges,
} from "@reflexion/core";
import type { Allowance } from "./allowance.ts";
import { withoutIdleSteps } from "./prune.ts";
import type { Step, Trial } from "./trial.ts";
import { distinctFailures, type Effect, effectOf, failureKey, isMeasurablyBetter, moved } from "./trial.ts";

export interface Search {
  rewriter: Rewriter;
  workspace: Workspace;
  allowance: Allowance;
  lessonsFor(failure: Failure): Replayable[];
  check(changes: Changes): Promise<Verdict>;
  mayWrite(path: string, text: string): boolean;
}

export interface Found {
  /** The furthest files that the check bore out: passing, or rid of some failure with nothing broken. */
  reached: Trial | undefined;
  tried: Step[];
}

type Searching<Value> = AsyncGenerator<RunEvent, Value>;
type Context = Search & { tried: Step[]; executed: Set<string> };

const MOST_TRIES_FOR_A_FAILURE = 8;

/** Edits one site, runs the check, and goes on from there or backtracks, until it passes or nothing is left to try. */
export async function* search(verdict: Verdict, given: Search): Searching<Found> {
  const context = { ...given, tried: [], executed: new Set<string>() };
  const furthest = yield* advance({ changes: {}, verdict, steps: [], idle: [] }, context);
  return { reached: furthest && (await withoutIdleSteps(furthest, given)), tried: context.tried };
}

async function* advance(from: Trial, context: Context, isSettled = true): Searching<Trial | undefined> {
  if (from.verdict.kind === "passed") return from;
  const { exhausted } = context.allowance;
  const open = distinctFailures(from.verdict).filter((failure) => !exhausted.has(failureKey(failure)));
  const inOneGo = isSettled ? yield* repeatLastStep(from, open, context) : undefined;
  if (inOneGo) return inOneGo;
  const hopeless: Failure[] = [];
  // An edit that has not yet shown its worth is followed up only on the failure that it was made for.
  for (const failure of isSettled
    ? open
    : open.filter((each) => each.file === from.steps.at(-1)?.failure.file).slice(0, 2)) {
    const reached = yield* cure(failure, from, context);
    if (reached) return reached;
    hopeless.push(failure);
    if (isSettled && !open.some((other) => !hopeless.includes(other) && failureKey(other) === failureKey(failure))) {
      exhausted.add(failureKey(failure));
    }
  }
  return undefined;
}

/** Every single edit is tried before any pair, so no more is changed than the check needs. */
async function* cure(failure: Failure, from: Trial, context: Context): Searching<Trial | undefined> {
  const unsettled: Trial[] = [];
  let tries = 0;
  for (const step of stepsFor(failure, from.changes, context)) {
    if (context.allowance.isSpent || tries++ === MOST_TRIES_FOR_A_FAILURE) break;
    const { trial, effect } = yield* execute([step], from, context);
    const { isGuess, line } = step.replay;
    if (effect === "left") {
      const isBorneOut = !isGuess || isMeasurablyBetter(from.verdict, trial.verdict);
      const reached = (yield* advance(trial, context)) ?? (isBorneOut ? trial : undefined);
      if (reached) return reached;
    }
    if (effect === "changed") unsettled.push(trial);
    // A cause that is away from the blamed line may have a twin, as when two files import the same thing.
    if (effect === "same" && !isGuess && line !== failure.line)
      unsettled.push({ ...trial, idle: [...trial.idle, step] });
  }
  for (const trial of unsettled.toSorted((a, b) => a.idle.length - b.idle.length)) {
    const reached = yield* advance(trial, context, false);
    if (reached) return reached;
  }
  return undefined;
}

/** A compiler reports many sites at once. After a lesson has cured one, the rest get it in a single check. */
async function* repeatLastStep(from: Trial, open: Failure[], context: Context): Searching<Trial | undefined> {
  const last = from.steps.at(-1);
  const alike = open.filter(({ fingerprint }) => fingerprint === last?.failure.fingerprint);
  if (alike.length < 2 || context.allowance.isSpent) return undefined;
  const steps: Step[] = [];
  for (const failure of alike) {
    const [step] = stepsFor(moved(failure, steps), changesAfter(steps, from), context);
    if (step && step.replay.lessonId === last?.replay.lessonId) steps.push({ ...step, failure });
  }
  if (steps.length < 2) return undefined;
  const { trial, effect } = yield* execute(steps, from, context);
  return effect === "left" ? ((yield* advance(trial, context)) ?? trial) : undefined;
}

function* stepsFor(failure: Failure, changes: Changes, context: Context): Generator<Step> {
  const { rewriter, lessonsFor, mayWrite, allowance, executed } = context;
  const lessons = lessonsFor(failure);
  if (lessons.length === 0) return;
  const workspace = withChanges(context.workspace, changes);
  const isNew = ({ file, text }: Replay) => !executed.has(keyOf({ ...changes, [file]: text }));
  for (const replay of rewriter.replays(lessons, failure, workspace)) {
    const isAllowed = mayWrite(replay.file, replay.text) && (allowance.allowsGuess || !replay.isGuess);
    if (isAllowed && isNew(replay)) yield { replay, failure, undo: workspace.read(replay.file) ?? "" };
  }
}

async function* execute(steps: Step[], from: Trial, context: Context): Searching<{ trial: Trial; effect: Effect }> {
  const changes = changesAfter(steps, from);
  const places = steps.map(({ replay }) => `${replay.file}:${replay.line}`);
  const activity = `trying a lesson at ${places.length === 1 ? places[0] : `${places.length} places`}`;
  yield context.executed.size === 0
    ? { type: "working", role: "executor", activity }
    : { type: "progress", text: activity };
  context.executed.add(keyOf(changes));
  context.tried.push(...steps);
  const verdict = await context.check(changes);
  const effect = effectOf(steps, from.verdict, verdict);
  context.allowance.spend(verdict.kind === "blocked" ? 0 : verdict.durationMs, effect === "left");
  return { trial: { changes, verdict, steps: [...from.steps, ...steps], idle: from.idle }, effect };
}

function changesAfter(steps: Step[], { changes }: Trial): Changes {
  return { ...changes, ...Object.fromEntries(steps.map(({ replay }) => [replay.file, replay.text])) };
}

function keyOf(changes: Changes): string {
  return JSON.stringify(Object.entries(changes).sort());
}
