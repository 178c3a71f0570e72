import { type Category, clip, type Ending, type Failure } from "@reflexion/core";
import { failureOf } from "./failures.ts";
import { withoutVaryingParts } from "./fingerprint.ts";

// Failures that no parser read, so that only the way the command ended, and its last words, explain them.

const TELLING_LINES = 8;
const COMPLAINS = /error|fail|fatal|cannot|can't|not found|denied|invalid/i;
/** After a timeout or a limit, the output ends wherever the command happened to be. */
const ENDS_WITH_ITS_CAUSE = ["ExitCode", "Signal"];

export function endingFailure(ending: Ending, lines: readonly string[], command: readonly string[] = []): Failure {
  switch (ending.kind) {
    case "exited":
      return ownFailure("unknown", "ExitCode", `The command exited with code ${ending.code}.`, lines, command);
    case "signalled":
      return ownFailure("unknown", "Signal", `The command was ended by ${ending.signal}.`, lines, command);
    case "timed-out":
      return ownFailure("timeout", "Timeout", `The command was still running after ${ending.seconds} s.`, lines);
    case "over-limit":
      return ownFailure(ending.limit === "memory" ? "memory" : "io", "OverLimit", ending.detail, lines);
    case "not-started":
      return ownFailure("io", "NotStarted", ending.reason, lines);
  }
}

/** The output's end goes into its message, since nothing else explains it. */
export function ownFailure(
  category: Category,
  type: string,
  summary: string,
  lines: readonly string[],
  command: readonly string[] = [],
): Failure {
  // Cut as it is stored, so that reading it again gives the same fingerprint.
  const output = clip(lines.join("\n").trim(), 8000);
  const message = `${summary}\n${clip(output, 1500)}`.trim();
  const kind = ENDS_WITH_ITS_CAUSE.includes(type) ? `${type}\n${lastWords(output) || command.join(" ")}` : undefined;
  return failureOf({ type, message, frames: [], test: null, output }, { category, identity: "symptom", kind }, null);
}

/** Its last complaints, or else its last lines. A wrapper such as make ends every failure with the same complaint. */
function lastWords(output: string): string {
  const lines = output.split("\n").filter((line) => line.trim() && !/^make(?:\[\d+\])?: /.test(line));
  const complaints = lines.filter((line) => COMPLAINS.test(line)).slice(-TELLING_LINES);
  const ending = lines.slice(complaints.length > 0 ? -3 : -TELLING_LINES);
  return [...complaints, ...ending].map(withoutVaryingParts).join("\n");
}

/** The same stored failure under today's fingerprint, if it is one of these and printed anything. */
export function unreadAgain({ category, type, message, output }: Failure): Failure | undefined {
  if (!ENDS_WITH_ITS_CAUSE.includes(type) || !output) return undefined;
  return ownFailure(category, type, message.split("\n", 1)[0] ?? "", output.split("\n"));
}
