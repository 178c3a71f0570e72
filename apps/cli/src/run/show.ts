import { resultOf, type ShownRun, stateOf } from "@reflexion/core";
import { ago, colouredDiff, indented } from "../terminal/format.ts";
import { onStdout as style } from "../terminal/style.ts";
import { closing, handOver, usageByRole } from "./closing.ts";
import { narrator } from "./narrate.ts";

/** A stored run, told as it was when it ran, with each attempt's diff. */
export function renderRun({ id, job, title, startedAt, outcome, events }: ShownRun): string {
  const narrate = narrator(style, process.stdout.columns || 200);
  const story = events.flatMap((event) => {
    const diff = event.type === "attempted" ? [indented(colouredDiff(event.candidate.diff, style), 12)] : [];
    return [...diff, narrate(event) ?? []].flat();
  });
  const state = stateOf(events);
  return [
    `${style.bold(`${job.kind} ${id}`)}  ${title}`,
    style.dim(`${job.project.root}, ${ago(startedAt)}\n`),
    ...story,
    outcome === "solved" ? "" : handOver(state, style),
    ...usageByRole(state).map(style.dim),
    state.ending ? closing(resultOf(state), style) : `This run is ${outcome}.`,
  ].join("\n");
}
