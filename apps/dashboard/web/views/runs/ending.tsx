import type { ShownRun } from "@reflexion/core";
import { capitalised, spaced } from "../../format.ts";
import { toneOf } from "../../parts/badge.tsx";
import { FailureTitle, placeOf } from "../../parts/failure.tsx";
import { Prose } from "../../parts/prose.tsx";
import { Command } from "../../parts/states.tsx";
import { nextStepsOf, splitHint } from "./next-steps.ts";

/** How it ended, and what the user can do about that. */
export function Ending({ run }: { run: ShownRun }) {
  const { outcome, partial, failure } = run;
  return (
    <div className={`notice ending ${toneOf(partial ? "partial" : outcome)}`}>
      <strong>{partial ? "Partly mended" : capitalised(spaced(outcome))}</strong>
      <Prose text={accountOf(run)} />
      {failure && (
        <p className="small">
          Still failing: <FailureTitle failure={failure} /> {placeOf(failure)}
        </p>
      )}
      {nextStepsOf(run).map(({ purpose, command }) => (
        <div key={command} className="next-step">
          <span>{purpose}</span>
          <Command text={command} />
        </div>
      ))}
    </div>
  );
}

function accountOf({ outcome, reason, hint, applied, partial }: ShownRun): string {
  if (outcome === "killed") return "Its process ended before the run did.";
  if (outcome === "suggested" && applied) return "The check passes with this change, and you have applied it.";
  const written = applied ? "The change is written." : "Nothing is written.";
  return [reason, splitHint(hint).advice, (outcome === "solved" || partial) && written].filter(Boolean).join(" ");
}
