import type { EventOf, TimedEvent } from "@reflexion/core";
import type { ReactNode } from "react";
import { Folded, FoldScope, Verbatim } from "../../code/output.tsx";
import { capitalised, counted, duration } from "../../format.ts";
import type { Tone } from "../../parts/badge.tsx";
import { Icon, type IconName } from "../../parts/icon.tsx";
import { Elapsed } from "../../parts/time.tsx";
import { type Step, stepsOf } from "./steps.ts";
import type { Telling } from "./telling.ts";

const ICONS_BY_ACTOR: Partial<Record<Telling["actor"], IconName>> = {
  planner: "plan",
  coder: "code",
  reflector: "reflect",
  vault: "lesson",
};
const ICONS_BY_TONE: Record<Tone, IconName> = {
  good: "check",
  bad: "cross",
  odd: "alert",
  accent: "dot",
  plain: "dot",
};

export function Timeline({ events, isLive }: { events: TimedEvent[]; isLive: boolean }) {
  const working = isLive && events.findLast((event) => event.type === "working");
  return (
    <ol className="timeline">
      {stepsOf(events).map((step) => (
        <FoldScope key={step.position} value={String(step.position)}>
          <Done {...step} />
        </FoldScope>
      ))}
      {working && (
        <Row actor={working.role} tone="accent" text={`${capitalised(working.activity)}…`} isLive>
          <Elapsed since={working.at} />
        </Row>
      )}
    </ol>
  );
}

function Done({ call, durationMs, detail, ...telling }: Step) {
  const whole = (
    <>
      {detail}
      {call && <Exchange {...call} />}
    </>
  );
  return (
    <Row {...telling} detail={whole}>
      {call && <span>{counted(call.tokens.input + call.tokens.output, "token")}</span>}
      {durationMs !== undefined && <span>{duration(durationMs)}</span>}
    </Row>
  );
}

/** `children` are its costs. */
function Row({
  actor,
  tone = "plain",
  text,
  detail,
  isLive,
  children,
}: Telling & { isLive?: boolean; children: ReactNode }) {
  return (
    <li className={isLive ? "step live" : "step"}>
      <span className={`step-mark ${tone}`}>
        <Icon name={ICONS_BY_ACTOR[actor] ?? ICONS_BY_TONE[tone]} />
      </span>
      <div className="stack">
        <div className="step-line">
          <h3>{capitalised(actor)}</h3>
          <p>{text}</p>
          <span className="step-cost dotted">{children}</span>
        </div>
        {detail}
      </div>
    </li>
  );
}

function Exchange({ model, prompt, reply }: EventOf<"model-called">) {
  return (
    <div className="folds">
      <Folded label="Prompt">
        <Verbatim text={prompt} />
      </Folded>
      <Folded label={`Reply from ${model}`}>
        <Verbatim text={reply} />
      </Folded>
    </div>
  );
}
