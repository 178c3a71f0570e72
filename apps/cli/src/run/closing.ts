import { commandLine, type Evidence, failuresOf, headline, type RunResult, type RunState } from "@reflexion/core";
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
  const section = (title: string, body: string | undefined) => (body ? `\n${style.bold(title)}\n${body}\n` : "");
  return [
    section("What was tried", tried.join("\n")),
    section(
      "The best candidate, which was not written",
      best ? indented(colouredDiff(best.candidate.diff, style), 2) : "",
    ),
    section("What still fails", failure && indented(`${headline(failure)}\n${failure.suggestion}`, 2)),
  ].join("");
}

/** How it ended, what it cost, and the next step. `args` are those that started the run, if they are known. */
export function closingLine(
  result: RunResult,
  state: RunState,
  args: readonly string[] | undefined,
  style: Style,
): string {
  const next = nextStep(result, state, args);
  const caveat = result.evidence && CAVEATS[result.evidence];
  const isGood = result.outcome === "solved" || result.outcome === "already-passing";
  const title = (isGood ? style.green : style.red)(`${isGood ? "✓" : "✗"} ${result.outcome.replace("-", " ")}`);
  const line = `${style.bold(title)} ${style.dim(`(${costsOf(result)})`)} ${next}`;
  return caveat ? `${style.yellow(caveat)}\n${line}` : line;
}

function costsOf({ attempts, modelCalls, tokens, costUsd, durationMs }: RunResult): string {
  const calls = [
    counted(attempts, "attempt"),
    counted(modelCalls, "call"),
    counted(tokens.input + tokens.output, "token"),
  ];
  const cost = costUsd ? [`$${costUsd.toFixed(4)}`] : [];
  return [...(modelCalls > 0 ? calls : []), ...cost, duration(durationMs)].join(", ");
}

function nextStep(result: RunResult, state: RunState, args: readonly string[] | undefined): string {
  const { outcome, id, reason, hint, applied, changedFiles } = result;
  if (outcome === "solved") {
    if (applied) return `Wrote ${changedFiles.join(", ")}. To take it back: reflexion undo`;
    return `Nothing was written. To apply it: reflexion runs apply ${id}`;
  }
  if (hint) return `${reason} ${hint}`;
  const canGoOn = args && (outcome === "exhausted" || outcome === "stuck");
  return canGoOn ? `${reason} To go on: ${commandToGoOn(args, state.job.budget.attempts * 2)}` : reason;
}

/** The same command with more attempts and room for a person's advice. */
function commandToGoOn([command = "", ...args]: readonly string[], attempts: number): string {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const isReplaced = (word = "") => /^--(?:attempts|hint)(?:=|$)/.test(word);
  const isReplacedValue = (index: number) => /^--(?:attempts|hint)$/.test(args[index - 1] ?? "");
  const kept = args.filter((word, index) => index >= end || !(isReplaced(word) || isReplacedValue(index)));
  return commandLine(["reflexion", command, "--attempts", String(attempts), "--hint", "what you know", ...kept]);
}
