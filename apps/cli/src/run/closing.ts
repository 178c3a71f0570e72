import { type Evidence, failuresOf, headline, type RunResult, type RunState, type Usage } from "@reflexion/core";
import { colouredDiff, counted, duration, indented, oneLine } from "../terminal/format.ts";
import type { Style } from "../terminal/style.ts";
import { describeVerdict } from "./narrate.ts";

const CAVEATS: Partial<Record<Evidence, string>> = {
  "generated-tests": "The planner wrote these tests itself, which is weaker evidence than tests of your own (--tests).",
  "exit-code": "No tests were counted: the evidence is only that it exits with 0.",
};

/** For the person who takes over: what was tried, why each attempt failed, and the best candidate. */
export function handOver({ attempts, best, baseline }: RunState, style: Style): string {
  const [failure] = failuresOf(best?.verdict ?? baseline);
  const tried = attempts.map(({ candidate, diagnosis, verdict }, index) => {
    const idea = oneLine(candidate.cause || diagnosis?.strategy || diagnosis?.cause || "a new draft", 300);
    return `  ${index + 1}. ${candidate.files.join(", ")}: ${idea}\n     ${style.red(describeVerdict(verdict))}`;
  });
  const section = (title: string, body = "") => (body ? `\n${style.bold(title)}\n${body}\n` : "");
  return [
    section("What was tried", tried.join("\n")),
    section("The best candidate, which was not written", indented(colouredDiff(best?.candidate.diff ?? "", style), 2)),
    section("What still fails", failure && indented(`${headline(failure)}\n${failure.suggestion}`, 2)),
  ].join("");
}

/** What the reader should know of the evidence, then one line: how it ended, what it cost, and the next step. */
export function closing(result: RunResult, style: Style): string {
  const isGood = result.outcome === "solved" || result.outcome === "already-passing";
  const title = (isGood ? style.green : style.red)(`${isGood ? "✓" : "✗"} ${result.outcome.replace("-", " ")}`);
  const work = result.modelCalls > 0 ? `${counted(result.attempts, "attempt")}, ${costsOf(result)}` : "no model call";
  const line = `${style.bold(title)} ${style.dim(`(${work}, ${duration(result.durationMs)})`)} ${nextStep(result)}`;
  return [...caveatsOf(result).map(style.yellow), line].join("\n");
}

export function usageByRole({ usage }: Pick<RunResult, "usage">): string[] {
  return Object.entries(usage).map(([role, spent]) => `${role.padEnd(9)} ${costsOf(spent)}`);
}

function costsOf({ modelCalls, tokens, costUsd }: Usage): string {
  const parts = [counted(modelCalls, "call"), counted(tokens.input + tokens.output, "token")];
  if (costUsd !== 0) parts.push(costUsd === null ? "cost unknown" : `$${costUsd.toFixed(4)}`);
  return parts.join(", ");
}

function caveatsOf({ evidence, droppedTests, elsewhere }: RunResult): string[] {
  const places = elsewhere.map(({ file, line }) => `${file}:${line}`).join(", ");
  return [
    (evidence && CAVEATS[evidence]) ?? "",
    ...droppedTests.map(({ assertion }) => `A generated test looked wrong and was dropped: ${assertion}`),
    places && `The check did not need them changed, but the same pattern is at ${places}`,
  ].filter(Boolean);
}

function nextStep({ outcome, id, reason, hint, applied, changedFiles }: RunResult): string {
  if (outcome === "solved") {
    if (applied) return `Wrote ${changedFiles.join(", ")}. To take it back: reflexion undo`;
    return `Nothing was written. To apply it: reflexion runs apply ${id}`;
  }
  if (hint) return `${reason} ${hint}`;
  if (outcome === "cancelled") return `${reason} To go on: reflexion runs resume ${id}`;
  return outcome === "already-passing"
    ? reason
    : `${reason} To go on: reflexion runs resume ${id} --hint 'what you know'`;
}
