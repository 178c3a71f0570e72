import type { EventOf } from "@reflexion/core";
import { LongDiff } from "../../code/long-diff.tsx";
import { Folded, Source, Verbatim } from "../../code/output.tsx";
import { Prose } from "../../parts/prose.tsx";
import type { Telling } from "./telling.ts";
import { scoreOf, toneOfVerdict, VerdictDetail } from "./verdict.tsx";

export function tellAttempt({ candidate, verdict, improved, kept }: EventOf<"attempted">, attempts: number): Telling {
  const name = candidate.source === "replay" ? "With no model" : `Attempt ${attempts}`;
  const detail = (
    <>
      {candidate.source === "model" && candidate.cause && <Prose text={candidate.cause} />}
      {!kept && verdict.kind === "failed" && (
        <p className="muted">Not kept: it did no better than what it set out from.</p>
      )}
      {candidate.diff && <LongDiff diff={candidate.diff} files={candidate.files} />}
      <VerdictDetail verdict={verdict} />
    </>
  );
  const tone = improved && verdict.kind === "failed" ? "accent" : toneOfVerdict(verdict);
  return { actor: "executor", tone, text: `${name}: ${scoreOf(verdict)}`, detail };
}

export function tellLooks({ role, looks }: EventOf<"looked">): Telling {
  const detail = (
    <ul className="looks small">
      {[...new Map(looks.map(({ request, answer }) => [request, answer]))].map(([request, answer]) => (
        <li key={request}>
          <code>{request}</code> <span className="muted">{answer}</span>
        </li>
      ))}
    </ul>
  );
  return { actor: role, text: "Asked to see more", detail };
}

export function tellConsulted({ text }: EventOf<"consulted">): Telling | undefined {
  const detail = (
    <Folded label="What they say">
      <Verbatim text={text} />
    </Folded>
  );
  return text.trim() ? { actor: "reflector", text: "Asked the installed libraries", detail } : undefined;
}

export function tellTests({ path, text }: EventOf<"tests-written">): Telling {
  const detail = (
    <div className="panel">
      <Source text={text} syntax={path} />
    </div>
  );
  return { actor: "planner", text: `Wrote ${path}`, detail };
}
