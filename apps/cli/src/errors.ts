import { asProblem, errorCode, errorMessage, type Outcome, Problem, type ProblemKind } from "@reflexion/core";
import { printJson, tell } from "./terminal/streams.ts";
import { onStderr } from "./terminal/style.ts";

export const EXIT_CODES: Record<Outcome | ProblemKind, number> = {
  solved: 0,
  "already-passing": 0,
  exhausted: 1,
  stuck: 1,
  usage: 2,
  blocked: 3,
  errored: 4,
  provider: 4,
  cancelled: 130,
};

const NOT_LOADED = ["MODULE_NOT_FOUND", "ERR_DLOPEN_FAILED"];
/** The parsers' errors have no code. */
const NO_BINARY = /^(?:Cannot find native binding|No parser found)/;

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

/** The bundle holds all but the native packages, so a module that does not load is one of those. */
function brokenInstall(error: unknown): Problem | undefined {
  const [cause = ""] = errorMessage(error).split(/\n|(?<=\.) /, 1);
  if (!NOT_LOADED.includes(errorCode(error) ?? "") && !NO_BINARY.test(cause)) return undefined;
  const hint = "Install Reflexion again on this machine, and without --omit=optional.";
  return new Problem("blocked", "broken-install", `A package that Reflexion needs does not load: ${cause}`, hint);
}
