import type { EventOf, Role, RunEvent } from "@reflexion/core";
import type { ReactNode } from "react";
import { Diff } from "../../code/diff.tsx";
import { Folded, Output, Source, Verbatim } from "../../code/output.tsx";
import { capitalised, duration, spaced } from "../../format.ts";
import type { Tone } from "../../parts/badge.tsx";
import { LessonLink } from "../../parts/lesson-card.tsx";
import { Prose } from "../../parts/prose.tsx";
import { scoreOf, toneOfVerdict, VerdictDetail } from "./verdict.tsx";

/** What the timeline says of one event. */
export interface Telling {
  actor: Role | "vault" | "run";
  text: ReactNode;
  tone?: Tone;
  detail?: ReactNode;
}

/** What to say of an event, if it is worth a step. `attempts` counts the coder's so far. */
export function tell(event: RunEvent, attempts: number): Telling | undefined {
  switch (event.type) {
    case "started":
    case "working":
    case "progress":
    case "finished":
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
      return { actor: "planner", text: `Wrote ${event.path}`, detail: <Tests {...event} /> };
    case "diagnosed":
      return {
        actor: "reflector",
        text: "Diagnosed the failure",
        detail: <Prose text={`${event.diagnosis.cause} ${event.diagnosis.strategy}`} />,
      };
    case "looked":
      return { actor: event.role, text: event.looks.map(({ request }) => request).join(", ") };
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
      return { actor: "vault", tone: "good", text: <>Learned {event.lessonIds.map(linkTo)}</> };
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

function tellAttempt({ candidate, verdict }: EventOf<"attempted">, attempts: number): Telling {
  const name = candidate.source === "replay" ? "A replay" : `Attempt ${attempts}`;
  const detail = (
    <>
      {candidate.source === "model" && candidate.cause && <Prose text={candidate.cause} />}
      {candidate.diff && <Diff diff={candidate.diff} />}
      <VerdictDetail verdict={verdict} />
    </>
  );
  return { actor: "executor", tone: toneOfVerdict(verdict), text: `${name}: ${scoreOf(verdict)}`, detail };
}

function tellRecall({ matches, tried }: EventOf<"recalled">): Telling | undefined {
  if (matches.length + tried.length === 0) return undefined;
  const detail = (
    <ul className="stack">
      {matches.map(({ id, reason, advice }) => (
        <li key={id}>
          <Prose text={advice} />
          <p className="muted">{reason}</p>
        </li>
      ))}
      {[...new Set(tried)].map((text) => (
        <li key={text} className="muted">
          <Prose text={`Tried in vain before: ${text}`} />
        </li>
      ))}
    </ul>
  );
  const links = matches.map(({ id }) => linkTo(id));
  return {
    actor: "vault",
    tone: "accent",
    text: <>Recalled {links.length > 0 ? links : "earlier attempts"}</>,
    detail,
  };
}

function tellReplay({ lessonId, helped, elsewhere }: EventOf<"replayed">): Telling {
  const places = elsewhere.map(({ file, line }) => `${file}:${line}`).join(", ");
  const text = (
    <>
      Replayed {linkTo(lessonId)} {helped ? "with no model" : "in vain"}
    </>
  );
  const detail = places && <p className="muted">The same pattern was left alone at {places}.</p>;
  return { actor: "vault", tone: helped ? "accent" : "odd", text, detail };
}

function Tests({ path, text }: EventOf<"tests-written">) {
  return (
    <div className="panel">
      <Source text={text} syntax={path} />
    </div>
  );
}

function linkTo(id: string) {
  return <LessonLink key={id} id={id} />;
}
