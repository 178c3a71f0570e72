import type { RunEvent } from "@reflexion/core";
import { Folded, Output, Verbatim } from "../../code/output.tsx";
import { capitalised, counted, duration, spaced } from "../../format.ts";
import { Prose } from "../../parts/prose.tsx";
import { tellLearned, tellRecall, tellReplay } from "./tell-vault.tsx";
import { tellAttempt, tellConsulted, tellLooks, tellTests } from "./tell-work.tsx";
import type { Telling } from "./telling.ts";
import { scoreOf, toneOfVerdict, VerdictDetail } from "./verdict.tsx";

/** What to say of an event, if it is worth a step. `attempts` counts the coder's so far. */
export function tell(event: RunEvent, attempts: number): Telling | undefined {
  switch (event.type) {
    case "started":
    case "working":
    case "progress":
    case "finished":
    // The places that it left alone are told with the change.
    case "derived":
      return undefined;
    case "checked":
      return {
        actor: "executor",
        tone: toneOfVerdict(event.verdict),
        text: `The starting files: ${scoreOf(event.verdict)}`,
        detail: <VerdictDetail verdict={event.verdict} />,
      };
    case "attempted":
      return tellAttempt(event, attempts);
    case "model-called":
      return { actor: event.role, text: event.role === "coder" ? "Proposed a change" : "Asked its model" };
    case "planned":
      return { actor: "planner", text: "Made a plan", detail: <Prose text={event.plan} /> };
    case "tests-written":
      return tellTests(event);
    case "diagnosed":
      return {
        actor: "reflector",
        text: "Diagnosed the failure",
        detail: <Prose text={`${event.diagnosis.cause} ${event.diagnosis.strategy}`} />,
      };
    case "looked":
      return tellLooks(event);
    case "consulted":
      return tellConsulted(event);
    case "rechecked":
      return {
        actor: "executor",
        tone: toneOfVerdict(event.verdict),
        text: `Checked again: ${scoreOf(event.verdict)}`,
      };
    case "salvaged":
      return { actor: "evaluator", tone: "odd", text: "Kept what was mended, which breaks no passing test" };
    case "held": {
      const held = event.reasons.filter(Boolean).length;
      return held > 0
        ? { actor: "evaluator", tone: "odd", text: `Held ${counted(held, "step")} for your word` }
        : undefined;
    }
    case "produced":
      return { actor: "executor", text: `The program made ${event.files.join(", ")}` };
    case "inspected":
      return { actor: "reflector", text: "Looked at the values", detail: <Output text={event.facts} /> };
    case "reviewed":
      return event.approved
        ? { actor: "evaluator", tone: "good", text: `Approved: ${event.reason}` }
        : { actor: "evaluator", tone: "bad", text: `Vetoed: ${event.reason}` };
    case "recalled":
      return tellRecall(event);
    case "replayed":
      return tellReplay(event);
    case "learned":
      return tellLearned(event);
    case "refused":
      return { actor: "evaluator", tone: "odd", text: <Prose text={`Refused the reply: ${event.reason}`} /> };
    case "repeated":
      return { actor: "evaluator", tone: "odd", text: "The same code as before, so it was not run again" };
    case "disputed":
      return {
        actor: "reflector",
        tone: "odd",
        text: `${event.dropped ? "Dropped" : "Questioned and kept"} a generated test: ${event.reason}`,
        detail: <Verbatim text={event.assertion} />,
      };
    case "restarted":
      return { actor: "planner", tone: "odd", text: `Started afresh: ${event.reason}` };
    case "escalated":
      return { actor: "coder", tone: "odd", text: `Handed over to ${event.model}: ${event.reason}` };
    case "resumed":
      return { actor: "run", text: event.hint ? `Resumed with a hint: ${event.hint}` : "Resumed" };
    case "waiting":
      return { actor: "run", tone: "odd", text: `Waited ${duration(event.ms)}: ${event.reason}` };
    case "warning":
      return { actor: "run", tone: "odd", text: <Prose text={event.message} /> };
    case "applied":
      return { actor: "executor", tone: "good", text: `Wrote back ${event.files.join(", ")}` };
    case "undone":
      return { actor: "executor", tone: "odd", text: `Took back the change to ${event.files.join(", ")}` };
    default:
      return tellAny(event);
  }
}

/** An event that has no telling of its own is still shown, as it was stored. */
function tellAny(event: { type: string }): Telling {
  const detail = (
    <Folded label="Details">
      <Verbatim text={JSON.stringify(event, null, 2)} />
    </Folded>
  );
  return { actor: "run", text: capitalised(spaced(event.type)), detail };
}
