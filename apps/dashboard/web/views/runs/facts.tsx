import type { EventOf, ShownRun } from "@reflexion/core";
import { dollars, duration, EVIDENCE, number } from "../../format.ts";
import { Ago, Elapsed } from "../../parts/time.tsx";

export function factsOf(run: ShownRun) {
  const { job, events, costUsd } = run;
  const calls = events.filter((event) => event.type === "model-called");
  return {
    "Solved by": run.solvedBy && (run.solvedBy === "replay" ? "Replaying a lesson" : "A model"),
    Evidence: run.evidence && EVIDENCE[run.evidence],
    Started: <Ago time={run.startedAt} />,
    Time: timeOf(run),
    "Model calls": calls.length,
    Tokens: calls.length > 0 && tokensOf(calls),
    Cost: calls.length > 0 && typeof costUsd === "number" && dollars(costUsd),
    Hint: job.hint,
    "Written back": run.outcome === "solved" && (run.applied ? "Yes" : "No"),
    Isolation: events.find((event) => event.type === "started")?.isolation,
    Project: <span title={job.project.root}>{job.project.name}</span>,
  };
}

function timeOf({ outcome, durationMs, events }: ShownRun) {
  if (durationMs !== undefined) return duration(durationMs);
  const since = events.findLast(({ type }) => type === "started" || type === "resumed")?.at;
  return outcome === "running" && since && <Elapsed since={since} />;
}

/** From the calls themselves, since a live run has no totals yet. */
function tokensOf(calls: EventOf<"model-called">[]): string {
  const total = (side: "input" | "output") => number(calls.reduce((sum, { tokens }) => sum + tokens[side], 0));
  return `${total("input")} in, ${total("output")} out`;
}
