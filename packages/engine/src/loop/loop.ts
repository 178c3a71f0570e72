import { showFiles } from "@reflexion/coder";
import { type Brief, failuresOf, openFailures, standingVerdict } from "@reflexion/core";
import { plan } from "@reflexion/planner";
import { recallFor, reflect } from "@reflexion/reflector";
import { replay } from "../replay/replay.ts";
import { attempt } from "./attempt.ts";
import { briefOn, startingPoint } from "./brief.ts";
import { learn } from "./learn.ts";
import { decide } from "./policy.ts";
import type { Events, Run } from "./run.ts";

/** Works until the check passes or the policy stops it. It goes on from whatever state the run is in. */
export async function* loop(run: Run): Events {
  yield* checkStartingFiles(run);
  for (;;) {
    yield* recall(run);
    yield* replay(run);
    yield* recall(run);
    const decision = decide(run.state(), { hasCoder: run.team.coder !== undefined });
    if (decision.kind === "stop") {
      if (decision.ending.outcome === "solved") yield* learn(run);
      yield decision.ending;
      return;
    }
    if (decision.kind === "restart") yield { type: "restarted", reason: decision.reason };
    yield* run.state().fresh ? planAfresh(run) : diagnose(run);
    yield* propose(run);
  }
}

async function* checkStartingFiles({ job, state }: Run): Events {
  const hasCode = job.target === null || job.snapshot.workspace.has(job.target);
  if (!hasCode || state().baseline) return;
  yield { type: "working", role: "executor", activity: "running the check" };
  yield { type: "checked", verdict: await job.check({}, null) };
}

async function* recall({ memory, state }: Run): Events {
  if (!memory) return;
  const failures = [...openFailures(state()), ...failuresOf(state().attempts.at(-1)?.verdict).slice(0, 1)];
  for (const recollection of recallFor(failures, state().recollections, memory.recall)) {
    yield { type: "recalled", ...recollection };
  }
}

/** New programs and restarts are planned. A first repair is not: the failure says enough. */
async function* planAfresh(run: Run): Events {
  const state = run.state();
  const isFirstRepair = state.baseline !== null && state.restarts === 0;
  if (!run.team.planner || state.plan !== null || isFirstRepair) return;
  yield { type: "working", role: "planner", activity: "planning" };
  const brief = briefOn(run, null);
  yield { type: "planned", plan: await plan(brief, filesOf(brief), run.team.planner) };
}

/** The reflector looks at the latest attempt, even one that was dropped. */
async function* diagnose(run: Run): Events {
  const state = run.state();
  const latest = state.attempts.at(-1);
  const [failure] = failuresOf(standingVerdict(state));
  if (!run.team.reflector || state.diagnosis || !latest || !failure) return;
  yield { type: "working", role: "reflector", activity: "looking for the cause" };
  const brief = briefOn(run, latest);
  const diagnosis = await reflect(brief, filesOf(brief), run.team.reflector);
  yield { type: "diagnosed", fingerprint: failure.fingerprint, diagnosis };
}

async function* propose(run: Run): Events {
  const base = startingPoint(run.state());
  yield { type: "working", role: "coder", activity: "writing" };
  for await (const proposal of run.team.coder?.(briefOn(run, base)) ?? []) {
    yield* attempt(run, proposal, base);
  }
}

function filesOf(brief: Brief): (room: number) => string {
  return (room) => showFiles(brief, room).text;
}
