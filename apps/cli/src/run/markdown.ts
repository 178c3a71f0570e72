import { failuresOf, fenced, headline, keptSteps, type ShownRun, stateOf, tallyOf } from "@reflexion/core";
import { counted, duration, oneLine } from "../terminal/format.ts";
import { describeVerdict } from "./narrate.ts";
import { describeGain, describeStep } from "./steps.ts";

const AUTHORS = {
  replay: "by replaying a lesson",
  derived: "by asking the libraries and the toolchain",
  model: "by a model",
};

/** A run as a summary for a pull request or a CI job. Whatever a program or a model wrote is set as code. */
export function renderMarkdown({ id, title, outcome, solvedBy, evidence, reason, events }: ShownRun): string {
  const state = stateOf(events);
  const { baseline, best, attempts, modelCalls, durationMs, applied } = state;
  const [failure] = failuresOf(baseline);
  const tried = attempts.map(({ candidate, verdict }, index) => {
    return `${index + 1}. ${code(candidate.cause || candidate.files.join(", "))}: ${code(describeVerdict(verdict))}`;
  });
  const doubts = keptSteps(state).flatMap((step) =>
    step.needsWord ? `- ${code(describeStep(step))}: ${code(step.needsWord)}` : [],
  );
  const summary =
    outcome === "solved"
      ? `Fixed ${AUTHORS[solvedBy ?? "model"]}, on the evidence of: ${evidence}.`
      : code(reason ?? `The run is ${outcome}.`);
  const cost = `Run ${id} took ${duration(durationMs)} and ${counted(modelCalls, "model call")}.`;
  const gain = describeGain(tallyOf(baseline), tallyOf(best?.verdict));
  const subject = best?.verdict.kind === "passed" ? "The patch" : "The best candidate, which does not pass";
  const patchTitle = best?.verdict.kind === "passed" && !applied ? `${subject}, not yet applied` : subject;
  return [
    `## Reflexion: ${outcome.replace("-", " ")}`,
    `${code(title)}\n\n${[summary, gain, cost].filter(Boolean).join(" ")}`,
    failure && `### The failure\n\n${fenced(`${headline(failure)}\n${failure.suggestion}`, "text")}`,
    tried.length > 0 && `### What was tried\n\n${tried.join("\n")}`,
    doubts.length > 0 && `### What needs your word\n\n${doubts.join("\n")}`,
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
