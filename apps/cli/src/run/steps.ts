import { headline, type KeptStep, type Step, type Tally } from "@reflexion/core";
import { counted, oneLine } from "../terminal/format.ts";
import type { Style } from "../terminal/style.ts";

const MOST_NAMED = 4;
const AUTHORS = { model: "the model", lesson: "a lesson", library: "the library", toolchain: "the toolchain" };

/** For one line of a terminal, where a list of files would leave no room for what was done to them. */
export function summariseStep(step: Step): string {
  return `${step.files.length > 2 ? counted(step.files.length, "file") : step.files.join(", ")}: ${reasonOf(step)}`;
}

export function describeStep(step: Step): string {
  return `${namesOf(step.files)}: ${reasonOf(step)}`;
}

function reasonOf({ reason, isRepeat }: Step): string {
  return isRepeat ? "the same fix again" : reason;
}

/** Each step: its failure, who mended it and how, and why it waits for a person, if it does. */
export function renderSteps(steps: readonly KeptStep[], style: Style): string {
  const linesOf = (step: KeptStep, index: number) => [
    `  ${index + 1}. ${step.failure ? oneLine(headline(step.failure), 160) : "A first draft"}`,
    `     by ${AUTHORS[step.source]}${step.lessonId ? ` (${step.lessonId})` : ""}, in ${oneLine(describeStep(step), 400)}`,
    ...(step.needsWord ? [style.yellow(`     ${step.needsWord}`)] : []),
  ];
  return steps.flatMap(linesOf).join("\n");
}

/** Empty where no runner counted. */
export function describeGain(before: Tally | null, now: Tally | null): string {
  if (!now) return "";
  return `${now.passed} of ${counted(now.passed + now.failed, "test")} pass now, and ${before?.passed ?? 0} did before.`;
}

export function namesOf(files: readonly string[]): string {
  const rest = files.length - MOST_NAMED;
  return rest > 1 ? `${files.slice(0, MOST_NAMED).join(", ")} and ${rest} more files` : files.join(", ");
}
