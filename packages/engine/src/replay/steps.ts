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
import { type Effect, effectOf, type Step, type Trial } from "./trial.ts";

/** What a search works with. Changes are against `workspace`. */
export interface Search {
  rewriter: Rewriter;
  workspace: Workspace;
  allowance: Allowance;
  lessonsFor(failure: Failure): Replayable[];
  check(changes: Changes): Promise<Verdict>;
  mayWrite(path: string, text: string): boolean;
}

export type Context = Search & { tried: Step[]; executed: Set<string> };
export type Searching<Value> = AsyncGenerator<RunEvent, Value>;

/** The steps that might cure a failure of these files, likeliest first, without any that is barred or was tried. */
export function* stepsFor(failure: Failure, changes: Changes, context: Context): Generator<Step> {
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

export async function* execute(
  steps: Step[],
  from: Trial,
  context: Context,
): Searching<{ trial: Trial; effect: Effect }> {
  const changes = changesAfter(steps, from);
  const places = steps.map(({ replay }) => `${replay.file}:${replay.line}`);
  const activity = `trying a lesson at ${places.length === 1 ? places[0] : `${places.length} places`}`;
  const isFirst = context.executed.size === 0;
  yield isFirst ? { type: "working", role: "executor", activity } : { type: "progress", text: activity };
  context.executed.add(keyOf(changes));
  context.tried.push(...steps);

  const startedAt = performance.now();
  const verdict = await context.check(changes);
  const effect = effectOf(steps, from.verdict, verdict);
  const isHeadway = effect === "left" || (effect === "changed" && !steps.some(({ replay }) => replay.isLoose));
  context.allowance.spend(performance.now() - startedAt, isHeadway);
  return { trial: { changes, verdict, steps: [...from.steps, ...steps], idle: from.idle }, effect };
}

export function changesAfter(steps: Step[], { changes }: Trial): Changes {
  return { ...changes, ...Object.fromEntries(steps.map(({ replay }) => [replay.file, replay.text])) };
}

function keyOf(changes: Changes): string {
  return JSON.stringify(Object.entries(changes).sort());
}
