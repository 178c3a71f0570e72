import { type EventOf, modelAttempts, type Outcome, type RunState } from "@reflexion/core";

export type Decision =
  { kind: "stop"; ending: EventOf<"finished"> } | { kind: "restart"; reason: string } | { kind: "go-on" };

const MOST_REFUSALS = 3;
const MOST_FRUITLESS = 2;

/** What to do next, from the history and the budget alone. */
export function decide(state: RunState, team: { hasCoder: boolean }): Decision {
  const latest = state.attempts.at(-1)?.verdict ?? state.baseline;
  if (latest?.kind === "blocked") return stop("blocked", latest.reason, latest.hint);
  if (state.baseline?.kind === "passed") return stop("already-passing", "The command already passes.");
  if (latest?.kind === "passed") return stop("solved", "The check passes.");

  if (!team.hasCoder) {
    return stop("exhausted", "There is no model to write a fix.", "Set GROQ_API_KEY, or add --model local.");
  }
  const attempts = modelAttempts(state);
  if (attempts >= state.job.budget.attempts) {
    return stop("exhausted", attempts === 1 ? "The one attempt failed." : `All ${attempts} attempts failed.`);
  }
  if (state.refusals.length >= MOST_REFUSALS) return outOfRefusals(state);
  if (state.repeats >= 2) return stop("stuck", "The coder keeps giving an answer that has already failed.");

  if (state.fresh) return { kind: "go-on" };
  // A model that has echoed its own code once will do so again whenever it is shown that code.
  if (state.repeats > 0) return { kind: "restart", reason: "the coder has repeated itself" };
  if (state.fruitless >= MOST_FRUITLESS) return { kind: "restart", reason: "two attempts in a row gained nothing" };
  return { kind: "go-on" };
}

function outOfRefusals({ refusals }: RunState): Decision {
  const wanted = refusals.findLast(({ isProtected }) => isProtected)?.paths[0];
  if (wanted) {
    const hint = `If the fix does belong there, add --allow-edit ${wanted}`;
    return stop("exhausted", `The coder kept asking to change ${wanted}, which is protected.`, hint);
  }
  return stop("exhausted", `The coder gave no usable reply. ${refusals.at(-1)?.reason.split("\n", 1)[0]}`);
}

function stop(outcome: Outcome, reason: string, hint: string | null = null): Decision {
  return { kind: "stop", ending: { type: "finished", outcome, reason, hint } };
}
