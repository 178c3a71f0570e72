import type { EventOf, RunEvent, TimedEvent } from "@reflexion/core";
import { tell } from "./tell.tsx";
import type { Telling } from "./telling.ts";

export interface Step extends Telling {
  /** Its event's place in the journal. */
  position: number;
  call?: EventOf<"model-called">;
  /** Whether it already says what its call came to. */
  isConcluded?: boolean;
  durationMs?: number;
}

/** Events that say what a role's last model call came to, and so share a step with it. */
const CONCLUSIONS: RunEvent["type"][] = ["planned", "tests-written", "diagnosed", "reviewed", "looked"];

/** The planner is asked twice running only when its first draft of the tests was of no use. */
const UNUSED_DRAFT = { tone: "odd", text: "Its draft of the tests was refused: it held no whole assertion" };

export function stepsOf(events: readonly TimedEvent[]): Step[] {
  const steps: Step[] = [];
  let attempts = 0;
  for (const [position, event] of events.entries()) {
    if (event.type === "attempted" && event.candidate.source === "model") attempts++;
    const telling = tell(event, attempts);
    if (!telling) continue;
    const last = steps.at(-1);
    const isAfterCall = last?.call?.role === telling.actor && !last.isConcluded;
    if (isAfterCall && telling.actor === "planner" && event.type === "model-called") Object.assign(last, UNUSED_DRAFT);
    if (isAfterCall && CONCLUSIONS.includes(event.type)) Object.assign(last, telling, { isConcluded: true });
    else steps.push({ ...telling, position, ...costOf(event) });
  }
  return steps;
}

function costOf(event: RunEvent): Pick<Step, "call" | "durationMs"> {
  if (event.type === "model-called") return { call: event, durationMs: event.durationMs };
  return "verdict" in event && event.verdict.kind !== "blocked" ? { durationMs: event.verdict.durationMs } : {};
}
