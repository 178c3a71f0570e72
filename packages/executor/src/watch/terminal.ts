import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { isatty } from "node:tty";
import { commandLine, type Ending } from "@reflexion/core";
import { behind } from "./descriptors.ts";
import type { Attached, Outlet } from "./request.ts";
import { endingOf, isInBackground } from "./signals.ts";
import { tapsFor } from "./taps.ts";

/** How each system's `script` runs a shell line on a new terminal, keeps no log and passes on the exit code. */
const SCRIPT_ARGUMENTS: Partial<Record<NodeJS.Platform, (line: string) => string[]>> = {
  linux: (line) => ["--quiet", "--return", "--command", line, "/dev/null"],
  darwin: (line) => ["-q", "/dev/null", "/bin/sh", "-c", line],
};

/** Descriptors that reach the shell line past `script`, which replaces the first three. */
const [PID, INPUT, REDIRECTED] = [3, 4, 5];

/**
 * Runs the command on a pseudo-terminal, so that it prints colours and progress as it would on the user's own.
 * Undefined, with the command not run, if there is no terminal to mirror or no `script` that works.
 */
export async function throughTerminal(request: Attached): Promise<Ending | undefined> {
  const { attach, cwd, env, overhear } = request;
  const screen = screenOf(request);
  const argumentsFor = SCRIPT_ARGUMENTS[process.platform];
  if (!screen || !argumentsFor || isInBackground()) return undefined;

  const redirected = [attach.stdout, attach.stderr].filter((outlet) => !outlet.isTTY);
  const taps = tapsFor([screen, ...redirected], overhear);
  const [screenInlet, ...otherInlets] = taps.inlets;
  const child = spawn("script", argumentsFor(shellLine(request)), {
    cwd,
    env: { ...env, SHELL: "/bin/sh" },
    stdio: [isatty(0) ? 0 : screen.fd, screenInlet, "ignore", "pipe", 0, ...otherInlets],
  });
  const streams = child.stdio as readonly unknown[] as readonly (Readable | null)[];
  const finish = taps.listen([child.stdout, streams[REDIRECTED]]);
  let pid: number | undefined;
  streams[PID]?.once("data", (digits) => {
    pid = Number(String(digits));
  });
  const ending = await endingOf(child, { ...request, pid: () => pid, hasOwnTerminal: true });
  await finish();
  return pid === undefined ? undefined : ending;
}

/** In a pipeline, the keyboard and the screen belong to the program at its end, which may be a pager. */
function screenOf({ attach: { stdout, stderr } }: Attached): Outlet | undefined {
  if (stdout.isTTY && stdout.fd === 1) return stdout;
  const stats = behind(1);
  return stderr.isTTY && !stats.isFIFO() && !stats.isSocket() ? stderr : undefined;
}

/** Says that the command is about to start, and gives it back whichever streams were not the terminal. */
function shellLine({ command, env, attach }: Attached): string {
  const redirections = [
    ...(isatty(0) ? [] : [`<&${INPUT}`]),
    ...(attach.stdout.isTTY ? [] : [`>&${REDIRECTED}`]),
    ...(attach.stderr.isTTY ? [] : [`2>&${REDIRECTED}`]),
    ...[PID, INPUT, REDIRECTED].map((descriptor) => `${descriptor}>&-`),
  ];
  const restoreShell = env.SHELL === undefined ? "unset SHELL" : `SHELL=${commandLine([env.SHELL])}`;
  return `echo $$ >&${PID} || exit; ${restoreShell}; exec ${commandLine(command)} ${redirections.join(" ")}`;
}
