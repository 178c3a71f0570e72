import { latestVerdict, modelAttempts, type RunEvent } from "@reflexion/core";
import { attempt } from "./attempt.ts";
import { briefOn, startingPoint } from "./brief.ts";
import type { Events, Run } from "./run.ts";

/**
 * One round of the coder, which may offer several drafts. A round counts as refused or repeated only if none of its
 * drafts could be executed: drafts that were written at the same time cannot be blamed for agreeing.
 */
export async function* propose(run: Run): Events {
  const before = run.state();
  const coder = (before.escalated && run.team.escalation?.coder) || run.team.coder;
  const base = startingPoint(before);
  let setback: RunEvent | undefined;

  yield { type: "working", role: "coder", activity: "writing" };
  for await (const proposal of coder?.(briefOn(run, base)) ?? []) {
    for await (const event of attempt(run, proposal, base)) {
      if (event.type === "refused" || event.type === "repeated") setback ??= event;
      else yield event;
    }
    const state = run.state();
    if (latestVerdict(state)?.kind === "passed" || modelAttempts(state) >= state.job.budget.attempts) break;
  }
  if (setback && run.state().attempts.length === before.attempts.length) yield setback;
}
