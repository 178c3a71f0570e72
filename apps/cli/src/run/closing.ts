import {
  clip,
  distinctFailures,
  type Evidence,
  type Failure,
  failuresOf,
  headline,
  keptSteps,
  lastGain,
  lineageOf,
  type RunResult,
  type RunState,
  tallyOf,
  type Usage,
} from "@reflexion/core";
import { colouredDiff, counted, duration, indented, oneLine } from "../terminal/format.ts";
import type { Style } from "../terminal/style.ts";
import { describeVerdict } from "./narrate.ts";
import { describeGain, namesOf, renderSteps } from "./steps.ts";

const CAVEATS: Partial<Record<Evidence, string>> = {
  "generated-tests": "The planner wrote these tests itself, which is weaker evidence than tests of your own (--tests).",
  "exit-code": "No tests were counted: the evidence is only that it exits with 0.",
};

const MOST_CAUSES_LISTED = 5;
/** The whole of a longer one is in `runs show --json`. */
const LONGEST_DIFF = 12_000;

/** For the person who takes over: what was mended and by whom, what was tried in vain, and what is left. */
export function handOver(state: RunState, style: Style): string {
  const { attempts, best, baseline, applied } = state;
  const gains = lineageOf(state, lastGain(state));
  const isProject = state.job.kind === "fix";
  const mended = isProject ? keptSteps(state).slice(0, gains.flatMap(({ candidate }) => candidate.steps).length) : [];
  const tried = attempts
    .filter((attempt) => !isProject || !gains.includes(attempt))
    .map(({ candidate, diagnosis, verdict }, index) => {
      const idea = oneLine(candidate.cause || diagnosis?.strategy || diagnosis?.cause || "a new draft", 300);
      // The candidate's files include those of the steps that it was built on.
      const edited = [...new Set(candidate.steps.flatMap(({ files }) => files))];
      return `  ${index + 1}. ${namesOf(edited.length > 0 ? edited : candidate.files)}: ${idea}\n     ${style.red(describeVerdict(verdict))}`;
    });
  const diff = applied || state.ending?.outcome === "suggested" ? "" : (best?.candidate.diff ?? "");
  const section = (title: string, body = "") => (body ? `\n${style.bold(title)}\n${body}\n` : "");
  const gain = describeGain(tallyOf(baseline), tallyOf(best?.verdict));
  return [
    section(
      "What was mended",
      mended.length > 0 ? [renderSteps(mended, style), indented(gain, 2)].join("\n").trimEnd() : "",
    ),
    section("What was tried", tried.join("\n")),
    section("The best candidate, which was not written", indented(colouredDiff(clip(diff, LONGEST_DIFF), style), 2)),
    section("What still fails", indented(causesIn(failuresOf(best?.verdict ?? baseline)), 2)),
  ].join("");
}

function causesIn(failures: readonly Failure[]): string {
  const causes = distinctFailures(failures);
  const lines = causes.slice(0, MOST_CAUSES_LISTED).map((failure, index) => {
    const times = failures.filter(({ fingerprint }) => fingerprint === failure.fingerprint).length;
    return `${headline(failure)}${times > 1 ? `, ${times} times` : ""}${index === 0 ? `\n${failure.suggestion}` : ""}`;
  });
  const rest = causes.length - lines.length;
  return [...lines, ...(rest > 0 ? [`and ${rest} more`] : [])].join("\n");
}

/** What the reader should know of the evidence, then one line: how it ended, what it cost, and the next step. */
export function closing(result: RunResult, style: Style): string {
  const isGood = result.outcome === "solved" || result.outcome === "already-passing";
  const title = (isGood ? style.green : style.red)(`${isGood ? "✓" : "✗"} ${result.outcome.replace("-", " ")}`);
  const work = result.modelCalls > 0 ? `${counted(result.attempts, "attempt")}, ${costsOf(result)}` : "no model call";
  const line = `${style.bold(title)} ${style.dim(`(${work}, ${duration(result.durationMs)})`)} ${nextStep(result)}`;
  const part =
    result.partial && !result.applied ? [`To write what was mended: reflexion runs apply ${result.id} --partial`] : [];
  return [...caveatsOf(result).map(style.yellow), ...part, line].join("\n");
}

export function usageByRole({ usage }: Pick<RunResult, "usage">): string[] {
  return Object.entries(usage).map(([role, spent]) => `${role.padEnd(9)} ${costsOf(spent)}`);
}

function costsOf({ modelCalls, tokens, costUsd }: Usage): string {
  const parts = [counted(modelCalls, "call"), counted(tokens.input + tokens.output, "token")];
  if (costUsd !== 0) parts.push(costUsd === null ? "cost unknown" : `$${costUsd.toFixed(4)}`);
  return parts.join(", ");
}

function caveatsOf({ evidence, droppedTests, elsewhere, changedTests }: RunResult): string[] {
  const places = elsewhere.map(({ file, line }) => `${file}:${line}`).join(", ");
  return [
    (evidence && CAVEATS[evidence]) ?? "",
    ...droppedTests.map(({ assertion }) => `A generated test looked wrong and was dropped: ${assertion}`),
    changedTests.length > 0 ? `The change includes tests: ${namesOf(changedTests)}` : "",
    places && `The check did not need them changed, but the same pattern is at ${places}`,
  ].filter(Boolean);
}

function nextStep({ outcome, id, reason, hint, applied, changedFiles }: RunResult): string {
  if (outcome === "solved") {
    if (applied) return `Wrote ${namesOf(changedFiles)}. To take it back: reflexion undo`;
    return `Nothing was written. To apply it: reflexion runs apply ${id}`;
  }
  if (applied)
    return `${reason} Wrote what was mended, in ${namesOf(changedFiles)}; reflexion undo takes it back. ${hint ?? ""}`;
  if (hint) return `${reason} ${hint}`;
  if (outcome === "cancelled") return `${reason} To go on: reflexion runs resume ${id}`;
  return outcome === "already-passing"
    ? reason
    : `${reason} To go on: reflexion runs resume ${id} --hint 'what you know'`;
}
