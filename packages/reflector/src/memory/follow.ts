import { type EventOf, failuresOf, type RunEvent, type RunState, verdictBefore } from "@reflexion/core";
import type { Memory } from "./memory.ts";

/** Keeps the memory in step with a run. The listener is given each event, and the state that includes it. */
export function follower(memory: Memory): (event: RunEvent, state: RunState) => void {
  const replays: RunEvent[] = [];
  return (event, state) => {
    if (event.type === "checked" || event.type === "attempted") memory.met(failuresOf(event.verdict));
    if (event.type === "attempted") judgeDiagnosis(event, state, memory);
    if (event.type === "diagnosed") memory.diagnosed(event.fingerprint, event.diagnosis, null);
    if (event.type === "recalled") memory.shown(event.matches);
    if (event.type === "replayed") replays.push(event);
    if (event.type === "finished") memory.judge(replays, state);
  };
}

function judgeDiagnosis({ candidate, improved }: EventOf<"attempted">, state: RunState, memory: Memory): void {
  const attempt = state.attempts.at(-1);
  if (candidate.source !== "model" || !attempt) return;
  const [tackled] = failuresOf(verdictBefore(state, attempt));
  const diagnosis = attempt.diagnosis ?? { source: "model", cause: candidate.cause, strategy: "" };
  if (tackled && diagnosis.cause + diagnosis.strategy !== "")
    memory.diagnosed(tackled.fingerprint, diagnosis, improved);
}
