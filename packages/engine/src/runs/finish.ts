import {
  asProblem,
  commandLine,
  type EventOf,
  errorMessage,
  keptSteps,
  Problem,
  standingVerdict,
} from "@reflexion/core";
import { losesATest } from "@reflexion/evaluator";
import { committedText, patchOf, runStore, writeBacks } from "@reflexion/executor";
import type { Taught } from "@reflexion/reflector";
import type { JobRequest, JobTools } from "../jobs/job.ts";
import { fixMadeBy } from "../loop/lessons.ts";
import { changesOf, type Events, type Run } from "../loop/run.ts";
import { hold, salvage } from "../loop/settle.ts";
import type { Journal } from "./journal.ts";
import { saveOffer } from "./offer.ts";

type Ending = EventOf<"finished">;

interface Occasion {
  request: JobRequest;
  tools: JobTools;
  journal: Journal;
  isPartialWanted: boolean;
}

/** Delivers what a run has gained, and learns after: a fault in the vault never costs the user a fix. */
export async function* finish(run: Run, ending: Ending, occasion: Occasion): Events<Ending> {
  const { request, tools, isPartialWanted } = occasion;
  const isSolved = ending.outcome === "solved";
  const hasGained = isSolved || (yield* salvage(run, { mayExecute: !tools.signal.aborted }));
  if (!hasGained) return ending;

  const { id, best, job } = run.state();
  const isHeld = yield* hold(run);
  const isWritten = request.writeBack && !isHeld && (isSolved || isPartialWanted) && !tools.signal.aborted;
  const outputs = run.job.outputs?.(changesOf(run, best));
  for (const message of outputs?.warnings ?? []) yield { type: "warning", message };
  if (outputs?.files.length) yield { type: "produced", files: outputs.files };
  const patch = [...patchOf(changesOf(run, best), run.job.original), ...(outputs?.patch ?? [])];
  try {
    if (isWritten) yield* checkAgainIfMoved(run, occasion);
    saveOffer(tools.context, id, { isPartial: !isSolved, lessons: [] });
    runStore(tools.context.home, id).saveDelivery({
      directory: run.job.snapshot.origin,
      project: job.project.root,
      patch,
    });
    if (isWritten) yield { type: "applied", files: writeBacks(tools.context.home).apply(id) };
  } catch (error) {
    throw unwritten(error, id);
  }

  const lessons = yield* learn(run, occasion);
  if (lessons.length > 0) saveOffer(tools.context, id, { isPartial: !isSolved, lessons });
  if (!isSolved) return isWritten ? { ...ending, hint: goOnAfresh(ending, request) } : ending;
  return isHeld ? suggestion(run) : ending;
}

/** A verdict holds for the files that were checked. If the project has changed meanwhile, it is asked for again. */
async function* checkAgainIfMoved(run: Run, { request, tools }: Occasion): Events {
  const moved = run.job.target ? [] : await run.job.snapshot.changedAtOrigin();
  const { best, baseline } = run.state();
  const changes = changesOf(run, best);
  // A file of the change's own is a conflict, which the write-back names.
  if (moved.length === 0 || moved.some((path) => path in changes)) return;

  yield { type: "working", role: "executor", activity: `checking again, since ${moved[0]} has changed` };
  const job = await request.build(tools);
  const verdict = await job.check(changes, { baseline }).finally(job.snapshot.dispose);
  const then = standingVerdict(run.state());
  if (verdict.kind === "passed" || (then?.kind === "failed" && !losesATest(then, verdict))) return;
  const message = `${moved.slice(0, 5).join(", ")} changed in the meantime, and the fix no longer holds, so nothing was written.`;
  throw new Problem(
    "blocked",
    "changed-meanwhile",
    message,
    `To go on from the files as they are now: reflexion runs resume ${run.state().id}`,
  );
}

/** Returns the lessons that wait for a person's word. */
async function* learn(run: Run, { tools, journal }: Occasion): Events<Taught["lessons"]> {
  const { memory } = run;
  if (!memory || !journal.isStoring()) return [];
  try {
    const fix = fixMadeBy(run, memory);
    if (!fix) return [];
    const committed = run.job.target
      ? undefined
      : (path: string) => committedText(tools.project.root, path, tools.host);
    const { lessons } = await memory.lessonsFrom({ ...fix, committed });
    const lessonIds = [...new Set(memory.keep(lessons.filter(({ isHeld }) => !isHeld)))];
    if (lessonIds.length > 0) yield { type: "learned", lessonIds };
    return lessons.filter(({ isHeld }) => isHeld);
  } catch (error) {
    yield { type: "warning", message: `Nothing was learned from this run. ${errorMessage(asProblem(error) ?? error)}` };
    return [];
  }
}

function suggestion({ state }: Run): Ending {
  const held = keptSteps(state()).filter(({ needsWord }) => needsWord !== null);
  const whose = held.length === 1 ? "one of its steps needs" : `${held.length} of its steps need`;
  const reason = `The check passes with this change, but ${whose} your word, so nothing was written.`;
  return {
    type: "finished",
    outcome: "suggested",
    reason,
    hint: `To apply it: ${commandLine(["reflexion", "runs", "apply", state().id])}`,
  };
}

/** A run whose files have been written cannot be resumed. */
function goOnAfresh({ hint }: Ending, { again }: JobRequest): string {
  const advice = hint?.includes("runs resume") ? "" : hint;
  return [advice, again && `To go on: ${again([])}`].filter(Boolean).join(" ");
}

function unwritten(error: unknown, id: string): unknown {
  const problem = asProblem(error);
  if (!problem || problem.code === "changed-meanwhile") return error;
  const hint = `Nothing was changed. Once that is mended: reflexion runs resume ${id}`;
  return new Problem("blocked", problem.code, `The fix passed, but could not be written. ${problem.message}`, hint);
}
