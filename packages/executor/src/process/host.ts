import type { Environment, Host } from "@reflexion/core";
import { supervise } from "./supervise.ts";

/** Enough for git to list the files of the largest project. */
const KEEP = 2 ** 28;

export function hostWith(environment: Environment): Host {
  const env = { ...environment, GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0" };
  return { run: (request) => supervise({ ...request, env: { ...env, ...request.env }, keep: KEEP }) };
}
