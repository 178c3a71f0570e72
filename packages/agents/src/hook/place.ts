import { homedir } from "node:os";
import { normalize, resolve } from "node:path";
import { isFolder, realPath } from "@reflexion/files";
import type { Ran } from "./events.ts";
import type { Step } from "./steps.ts";

/** They change what a runner prints, and never whether it passes. */
const DISPLAY = /^(?:NO_COLOR|FORCE_COLOR|TERM|COLUMNS|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE|RUST_BACKTRACE)$/;

/** The folder that a step ran in, unless only a shell could tell. */
export function directoryOf({ folders, isInSubshell }: Step, { cwd, folder = "", hasMoved }: Ran): string | undefined {
  const targets = folders.map((target) => target.replace(/^(?:~|\$HOME)(?=\/|$)/, homedir()));
  if (targets.some((target) => /[$`*]|^-$/.test(target))) return undefined;
  // A shell that was sent outside the project is put back, so it has not always moved.
  const way = normalize(targets.join("/")).replace(/^(?:\.\.?(?:\/|$))+|\/$/g, "");
  const isThere = hasMoved && !isInSubshell && targets.length > 0 && (way === "" || cwd.endsWith(`/${way}`));
  const directory = isThere ? cwd : resolve(cwd, folder, ...targets);
  return isFolder(directory) ? realPath(directory) : undefined;
}

/** Those that the line sets for a step, and that could decide its result. */
export function variablesOf({ variables }: Step): Record<string, string> {
  const pairs = variables.map((variable) => variable.split(/=(.*)/s, 2));
  return Object.fromEntries(pairs.filter(([name = "", value]) => value !== undefined && !DISPLAY.test(name)).sort());
}
