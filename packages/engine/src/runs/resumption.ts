import { attemptNamed, Problem, type RunState } from "@reflexion/core";
import type { Redactor } from "@reflexion/redact";
import type { FixOptions } from "../jobs/fix-options.ts";
import type { SolveOptions } from "../jobs/options.ts";
import { diffOf } from "../loop/attempt.ts";
import type { Run } from "../loop/run.ts";
import { changesOf } from "../loop/run.ts";
import type { Order } from "./order.ts";

export type ResumeOptions = SolveOptions & Pick<FixOptions, "allowEdit" | "protect" | "partial">;

const ROLE_MODELS = ["model", "planner", "coder", "reflector"];

/** The order that continues a run. A budget given now comes on top of what was spent; one given before still holds. */
export function resumedOrder(order: Order, state: RunState, changes: ResumeOptions): Order {
  const given = Object.entries(changes).filter(([name, value]) => value !== undefined && !(name === "vault" && value));
  // A model that was named for one role before would otherwise outrank the new choice.
  const choosesAnew = changes.model !== undefined || "team" in Object.fromEntries(given);
  const kept = Object.entries(order.options).filter(([name]) => !(choosesAnew && ROLE_MODELS.includes(name)));
  const budget = {
    attempts: changes.attempts,
    ...listsOf(order.options, changes),
    ...(changes.maxTokens && { maxTokens: state.tokens.input + state.tokens.output + changes.maxTokens }),
    ...(changes.maxCost && { maxCost: (state.costUsd ?? 0) + changes.maxCost }),
  };
  return { ...order, options: { ...Object.fromEntries([...kept, ...given]), ...budget } };
}

/** What was allowed or protected before still is. */
function listsOf(before: Order["options"], changes: ResumeOptions) {
  const names = (["allowEdit", "protect"] as const).filter((name) => changes[name]);
  return Object.fromEntries(names.map((name) => [name, [before[name] ?? [], changes[name]].flat()]));
}

/** A candidate holds whole files, so going on from one would throw away any edit made to them since. */
export function refuseIfOutdated(run: Run, redactor: Redactor): void {
  const state = run.state();
  for (const attempt of [state.best, attemptNamed(state, state.footing)]) {
    if (!attempt || redactor.hideIn(diffOf(run.job, changesOf(run, attempt))) === attempt.candidate.diff) continue;
    const message = `${attempt.candidate.files.join(" or ")} has changed since this run stopped.`;
    throw new Problem("blocked", "changed-meanwhile", message, "Start a new run, from the files as they are now.");
  }
}
