import {
  type EventOf,
  failuresOf,
  type Kind,
  openFailures,
  standingVerdict,
  startingPoint,
  verdictBefore,
} from "@reflexion/core";
import { isChangedSince } from "@reflexion/evaluator";
import { plan } from "@reflexion/planner";
import { reflect } from "@reflexion/reflector";
import { briefOn, filesOf } from "./brief.ts";
import { verifyEstimate } from "./estimates.ts";
import { inspect } from "./facts.ts";
import { disputeTests } from "./generated-tests.ts";
import { checkStartingFiles, recheck } from "./judge.ts";
import { withLooking } from "./looking.ts";
import { decide } from "./policy.ts";
import { propose } from "./propose.ts";
import { replayKinds } from "./replay.ts";
import type { Events, Run } from "./run.ts";
import { filesAt } from "./run.ts";
import { trace } from "./trace.ts";

const WRITABLE: readonly Kind[] = ["migration", "decision"];

/** Works until the check passes or the policy stops it, from whatever state the run is in. It returns the ending. */
export async function* loop(run: Run): Events<EventOf<"finished">> {
  yield* checkStartingFiles(run);
  for (;;) {
    yield* settleTests(run);
    yield* recall(run);
    yield* replayKinds(run, run.acceptsGuesses ? [...WRITABLE, "guess"] : WRITABLE);
    if (run.state().barren > 0 || decide(run)) yield* verifyEstimate(run);
    if (decide(run)?.type === "finished") yield* lastResort(run);
    yield* recall(run);

    const decision = decide(run);
    if (decision?.type === "finished") return decision;
    if (decision) yield decision;
    yield* consult(run);
    yield* trace(run);
    yield* run.state().fresh ? planAfresh(run) : diagnose(run);
    yield* propose(run);
  }
}

async function* settleTests(run: Run): Events {
  yield* disputeTests(run);
  for (let { best } = run.state(); best && run.state().isStale; best = run.state().best) {
    run.measured.clear();
    yield* recheck(run, best);
    yield* disputeTests(run);
  }
}

/** What only a person may accept is tried once nothing else is left: guesses, and after them loosenings. */
async function* lastResort(run: Run): Events {
  yield* replayKinds(run, [...WRITABLE, "guess"]);
  yield* replayKinds(run, [...WRITABLE, "guess", "loosening"]);
}

async function* recall({ memory, state }: Run): Events {
  const failures = [...failuresOf(state().attempts.at(-1)?.verdict).slice(0, 1), ...openFailures(state())];
  for (const { failure, ...recollection } of memory?.recall(failures, Object.keys(state().recollections)) ?? []) {
    yield { type: "recalled", fingerprint: failure.fingerprint, ...recollection };
  }
}

/** A coder would otherwise guess at an API that is newer than it is. */
async function* consult(run: Run): Events {
  const state = run.state();
  const [failure] = openFailures(state);
  if (!failure || failure.fingerprint in state.consultations) return;
  const text = await run.derivation?.explain(failure, filesAt(run, startingPoint(state)));
  if (text) yield { type: "consulted", fingerprint: failure.fingerprint, text };
}

/** New programs and restarts are planned. A first repair is not: the failure says enough. */
async function* planAfresh(run: Run): Events {
  const state = run.state();
  const isFirstRepair = state.baseline !== null && state.restarts === 0;
  if (!run.team.planner || state.plan !== null || isFirstRepair) return;
  yield { type: "working", role: "planner", activity: "planning" };
  const brief = briefOn(run, startingPoint(state));
  yield { type: "planned", plan: await plan(brief, filesOf(brief), run.team.planner) };
}

/**
 * The reflector looks at the latest attempt, even one that was dropped. It is not paid to explain a step that worked,
 * unless that changed the next failure, or was a first draft. With no reflector, the coder gets the facts.
 */
async function* diagnose(run: Run): Events {
  const latest = run.state().attempts.at(-1);
  const [failure] = failuresOf(standingVerdict(run.state()));
  if (run.state().diagnosis || !latest || !failure) return;
  const hasWorked = latest.improved && !isChangedSince(verdictBefore(run.state(), latest), failure);
  if (hasWorked && !run.job.target) return;
  yield* inspect(run, latest);
  if (!run.team.reflector) return;
  yield { type: "working", role: "reflector", activity: "looking for the cause" };
  const brief = briefOn(run, latest);
  const diagnosis = yield* reflect(withLooking(run, "reflector", brief), filesOf(brief), run.team.reflector);
  yield { type: "diagnosed", fingerprint: failure.fingerprint, diagnosis };
}
