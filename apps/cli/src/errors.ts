import { asProblem, brokenInstall, errorMessage, type Outcome, type ProblemKind } from "@reflexion/core";
import { printJson, tell } from "./terminal/streams.ts";
import { onStderr } from "./terminal/style.ts";

export const EXIT_CODES: Record<Outcome | ProblemKind, number> = {
  solved: 0,
  "already-passing": 0,
  suggested: 1,
  exhausted: 1,
  stuck: 1,
  usage: 2,
  blocked: 3,
  errored: 4,
  provider: 4,
  cancelled: 130,
};

/** One message with the cause and the next step, and the exit code that goes with it. */
export function reportError(error: unknown, asJson: boolean): void {
  const { kind, code, message, hint } = asProblem(error) ??
    brokenInstall(error) ?? {
      kind: "provider" as const,
      code: "internal",
      message: errorMessage(error),
      hint: "This is a fault in Reflexion. Please report it; REFLEXION_DEBUG=1 shows where it happened.",
    };
  process.exitCode = EXIT_CODES[kind];
  if (asJson) printJson({ version: 1, error: { code, message, hint } });
  else tell(`${onStderr.red("error:")} ${message}\n${hint}`);
  if (process.env.REFLEXION_DEBUG) console.error(error);
}
