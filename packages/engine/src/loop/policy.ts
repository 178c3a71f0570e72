import {
  attemptsLeft,
  commandLine,
  type EventOf,
  failuresOf,
  keptSteps,
  lastGain,
  latestVerdict,
  lineageOf,
  modelAttempts,
  type Outcome,
  type RunState,
  standingVerdict,
} from "@reflexion/core";
import type { Run } from "./run.ts";

/** Undefined is to go on repairing the best candidate. */
export type Decision = EventOf<"finished" | "restarted" | "escalated"> | undefined;

const MOST_REFUSALS = 3;
const MOST_FRUITLESS = 2;

/** What to do next, from the history and the budget alone. */
export function decide(run: Run): Decision {
  const state = run.state();
  return settled(state) ?? outOfMeans(state, run) ?? changeOfCourse(state, run);
}

function outOfMeans(state: RunState, run: Run): Decision {
  if (!run.team.coder) return withoutAModel(state, run);
  if (attemptsLeft(state) > 0) return undefined;
  const attempts = modelAttempts(state);
  if (attempts < state.job.budget.attempts)
    return stop("exhausted", `${state.barren} attempts in a row gained nothing.`);
  if (state.job.kind === "fix" && state.barren < attempts)
    return stop("exhausted", `The limit of ${attempts === 1 ? "one attempt" : `${attempts} attempts`} was reached.`);
  return stop("exhausted", attempts === 1 ? "The one attempt failed." : `All ${attempts} attempts failed.`);
}

function withoutAModel(state: RunState, { memory, derivation, replayer }: Run): Decision {
  const has = { lessons: memory !== undefined, derivation: derivation !== undefined };
  const failures = failuresOf(standingVerdict(state));
  const { reason, hint } = replayer.account({ failures, steps: lastGain(state) ? keptSteps(state).length : 0, has });
  return stop("exhausted", reason, hint);
}

function settled(state: RunState): Decision {
  const latest = latestVerdict(state);
  if (latest?.kind === "blocked") return stop("blocked", latest.reason, latest.hint);
  if (state.baseline?.kind === "passed") return stop("already-passing", "The check already passes.");
  return latest?.kind === "passed" ? stop("solved", "The check passes.") : undefined;
}

function changeOfCourse(state: RunState, { team, usesFeedback }: Run): Decision {
  const stronger = team.escalation?.spec;
  const deadEnd = deadEndOf(state);
  const isFruitless = state.fruitless >= MOST_FRUITLESS;
  if (stronger && !state.escalated && (deadEnd || isFruitless)) {
    return { type: "escalated", model: stronger, reason: deadEnd?.reason ?? "Two attempts in a row gained nothing." };
  }
  if (deadEnd || state.fresh) return deadEnd;
  const restart = (reason: string) => ({ type: "restarted" as const, reason, from: footingOf(state, usesFeedback) });
  if (!usesFeedback) return restart("every attempt is a fresh sample");
  // A model that has echoed its own code once will do so again whenever it is shown that code.
  if (state.repeats > 0) return restart("the coder has repeated itself");
  return isFruitless ? restart("two attempts in a row gained nothing") : undefined;
}

/** In a project, every step that gained is kept. A program, or a sample, is written anew from what needed no model. */
function footingOf(state: RunState, usesFeedback: boolean): string | null {
  const lineage = lineageOf(state, lastGain(state));
  const firstReply = lineage.findIndex(({ candidate }) => candidate.source === "model");
  const keepsAll = firstReply < 0 || (usesFeedback && state.job.kind === "fix");
  return (keepsAll ? lineage.at(-1) : lineage[firstReply - 1])?.candidate.id ?? null;
}

function deadEndOf({ id, refusals, repeats }: RunState): EventOf<"finished"> | undefined {
  if (repeats >= 2) return stop("stuck", "The coder keeps giving an answer that has already failed.");
  if (refusals.length < MOST_REFUSALS) return undefined;
  const wanted = refusals.findLast(({ isProtected }) => isProtected)?.paths[0];
  if (!wanted) return stop("exhausted", `The coder gave no usable reply. ${refusals.at(-1)?.reason.split("\n", 1)[0]}`);
  const hint = `If the fix does belong there: ${commandLine(["reflexion", "runs", "resume", id, "--allow-edit", wanted])}`;
  return stop("exhausted", `The coder kept asking to change ${wanted}, which is protected.`, hint);
}

function stop(outcome: Outcome, reason: string, hint: string | null = null): EventOf<"finished"> {
  return { type: "finished", outcome, reason, hint };
}
