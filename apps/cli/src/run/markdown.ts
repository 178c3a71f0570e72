import { failuresOf, fenced, headline, type ShownRun, stateOf } from "@reflexion/core";
import { counted, duration, oneLine } from "../terminal/format.ts";
import { describeVerdict } from "./narrate.ts";

/** A run as a summary for a pull request or a CI job. Whatever a program or a model wrote is set as code. */
export function renderMarkdown({ id, title, outcome, solvedBy, evidence, reason, events }: ShownRun): string {
  const { baseline, best, attempts, modelCalls, durationMs, applied } = stateOf(events);
  const isSolved = outcome === "solved";
  const [failure] = failuresOf(baseline);
  const tried = attempts.map(({ candidate, verdict }, index) => {
    return `${index + 1}. ${code(candidate.cause || candidate.files.join(", "))}: ${code(describeVerdict(verdict))}`;
  });
  const how = solvedBy === "replay" ? "by replaying a lesson" : "by a model";
  const summary = isSolved
    ? `Fixed ${how}, on the evidence of: ${evidence}.`
    : code(reason ?? `The run is ${outcome}.`);
  const patchTitle = isSolved
    ? `The patch${applied ? "" : ", not yet applied"}`
    : "The best candidate, which does not pass";
  return [
    `## Reflexion: ${outcome.replace("-", " ")}`,
    `${code(title)}\n\n${summary} Run ${id} took ${duration(durationMs)} and ${counted(modelCalls, "model call")}.`,
    failure && `### The failure\n\n${fenced(`${headline(failure)}\n${failure.suggestion}`, "text")}`,
    tried.length > 0 && `### What was tried\n\n${tried.join("\n")}`,
    best && `### ${patchTitle}\n\n${fenced(best.candidate.diff, "diff")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A code span that nothing inside it can close. */
function code(text: string): string {
  const line = oneLine(text, 300);
  let ticks = "`";
  while (line.includes(ticks)) ticks += "`";
  return `${ticks} ${line} ${ticks}`;
}
