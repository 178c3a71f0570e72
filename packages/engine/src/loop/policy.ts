import { type EventOf, latestVerdict, modelAttempts, type Outcome, type RunState } from "@reflexion/core";

/** Undefined is to go on repairing the best candidate. */
export type Decision = EventOf<"finished" | "restarted" | "escalated"> | undefined;

export interface Means {
  hasCoder: boolean;
  usesFeedback: boolean;
  /** The model to escalate to, if the team has one. */
  stronger?: string;
}

const MOST_REFUSALS = 3;
const MOST_FRUITLESS = 2;

/** What to do next, from the history and the budget alone. */
export function decide(state: RunState, means: Means): Decision {
  return settled(state) ?? outOfMeans(state, means) ?? changeOfCourse(state, means);
}

function settled(state: RunState): Decision {
  const latest = latestVerdict(state);
  if (latest?.kind === "blocked") return stop("blocked", latest.reason, latest.hint);
  if (state.baseline?.kind === "passed") return stop("already-passing", "The check already passes.");
  return latest?.kind === "passed" ? stop("solved", "The check passes.") : undefined;
}

function outOfMeans(state: RunState, { hasCoder }: Means): Decision {
  if (!hasCoder) {
    return stop("exhausted", "No lesson mends this, and there is no model.", "Set GROQ_API_KEY, or add --model local.");
  }
  const attempts = modelAttempts(state);
  if (attempts < state.job.budget.attempts) return undefined;
  return stop("exhausted", attempts === 1 ? "The one attempt failed." : `All ${attempts} attempts failed.`);
}

function changeOfCourse(state: RunState, { stronger, usesFeedback }: Means): Decision {
  const deadEnd = deadEndOf(state);
  const isFruitless = state.fruitless >= MOST_FRUITLESS;
  if (stronger && !state.escalated && (deadEnd || isFruitless)) {
    return { type: "escalated", model: stronger, reason: deadEnd?.reason ?? "Two attempts in a row gained nothing." };
  }
  if (deadEnd || state.fresh) return deadEnd;
  if (!usesFeedback) return { type: "restarted", reason: "every attempt is a fresh sample" };
  // A model that has echoed its own code once will do so again whenever it is shown that code.
  if (state.repeats > 0) return { type: "restarted", reason: "the coder has repeated itself" };
  return isFruitless ? { type: "restarted", reason: "two attempts in a row gained nothing" } : undefined;
}

function deadEndOf({ refusals, repeats }: RunState): EventOf<"finished"> | undefined {
  if (repeats >= 2) return stop("stuck", "The coder keeps giving an answer that has already failed.");
  if (refusals.length < MOST_REFUSALS) return undefined;
  const wanted = refusals.findLast(({ isProtected }) => isProtected)?.paths[0];
  if (!wanted) return stop("exhausted", `The coder gave no usable reply. ${refusals.at(-1)?.reason.split("\n", 1)[0]}`);
  const hint = `If the fix does belong there, add --allow-edit ${wanted}`;
  return stop("exhausted", `The coder kept asking to change ${wanted}, which is protected.`, hint);
}

function stop(outcome: Outcome, reason: string, hint: string | null = null): EventOf<"finished"> {
  return { type: "finished", outcome, reason, hint };
}
