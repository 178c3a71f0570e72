import { errorCode, errorMessage, Problem } from "./problem.ts";

const NOT_LOADED = ["MODULE_NOT_FOUND", "ERR_DLOPEN_FAILED"];
/** The parsers' errors have no code. */
const NO_BINARY = /^(?:Cannot find native binding|No parser found)/;

/** The bundle holds all but the native packages, so a module that does not load is one of those. */
export function brokenInstall(error: unknown): Problem | undefined {
  const [cause = ""] = errorMessage(error).split(/\n|(?<=\.) /, 1);
  if (!NOT_LOADED.includes(errorCode(error) ?? "") && !NO_BINARY.test(cause)) return undefined;
  const hint = "Install Reflexion again on this machine, and without --omit=optional.";
  return new Problem("blocked", "broken-install", `A package that Reflexion needs does not load: ${cause}`, hint);
}
