import { failuresOf, openFailures, standingVerdict } from "@reflexion/core";
import { plan } from "@reflexion/planner";
import { recallFor, reflect } from "@reflexion/reflector";
import { replay } from "../replay/replay.ts";
import { briefOn, filesOf, startingPoint } from "./brief.ts";
import { inspect } from "./facts.ts";
import { disputeTests } from "./generated-tests.ts";
import { checkStartingFiles, recheckBest } from "./judge.ts";
import { learn } from "./learn.ts";
import { decide } from "./policy.ts";
import { propose } from "./propose.ts";
import type { Events, Run } from "./run.ts";

/** Works until the check passes or the policy stops it. It goes on from whatever state the run is in. */
export async function* loop(run: Run): Events {
  yield* checkStartingFiles(run);
  for (;;) {
    yield* disputeTests(run);
    while (run.state().isStale) {
      yield* recheckBest(run);
      yield* disputeTests(run);
    }
    yield* recall(run);
    yield* replay(run);
    yield* recall(run);

    const decision = decide(run.state(), {
      hasCoder: run.team.coder !== undefined,
      usesFeedback: run.usesFeedback,
      stronger: run.team.escalation?.spec,
    });
    if (decision?.type === "finished") {
      if (decision.outcome === "solved") yield* learn(run);
      yield decision;
      return;
    }
    if (decision) yield decision;
    yield* run.state().fresh ? planAfresh(run) : diagnose(run);
    yield* propose(run);
  }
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
  const brief = briefOn(run, startingPoint(state));
  yield { type: "planned", plan: await plan(brief, filesOf(brief), run.team.planner) };
}

/** The reflector looks at the latest attempt, even one that was dropped. With no reflector, the coder gets the facts. */
async function* diagnose(run: Run): Events {
  const latest = run.state().attempts.at(-1);
  const [failure] = failuresOf(standingVerdict(run.state()));
  if (run.state().diagnosis || !latest || !failure) return;
  yield* inspect(run, latest);
  if (!run.team.reflector) return;
  yield { type: "working", role: "reflector", activity: "looking for the cause" };
  const brief = briefOn(run, latest);
  const diagnosis = await reflect(brief, filesOf(brief), run.team.reflector);
  yield { type: "diagnosed", fingerprint: failure.fingerprint, diagnosis };
}
