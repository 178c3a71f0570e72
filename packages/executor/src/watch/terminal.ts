import { spawn } from "node:child_process";
import type { Ending } from "@reflexion/core";
import { behind } from "./descriptors.ts";
import { followFullScreen } from "./full-screen.ts";
import { pseudoTerminal, sizeOf, stty } from "./pseudo-terminal.ts";
import type { Attached, Outlet } from "./request.ts";
import { endingOf } from "./signals.ts";
import { tapsFor } from "./taps.ts";

/**
 * Runs the command with a pseudo-terminal for its output, so that it prints colours and progress as it would on the
 * user's own. Its input stays the user's, so what it does not read is left for the shell.
 * Undefined, with the command not run, if there is no terminal to mirror or none can be made.
 */
export async function throughTerminal(request: Attached): Promise<Ending | undefined> {
  const { attach, command, cwd, env, overhear } = request;
  const screen = screenOf(request);
  let noticeOutput = () => {};
  const hear = (text: string) => {
    noticeOutput();
    overhear(text);
  };
  const terminal = screen && (await pseudoTerminal(screen, env, hear));
  if (!terminal) return undefined;

  const outlets = [attach.stdout, attach.stderr];
  const redirected = outlets.filter((outlet) => !outlet.isTTY);
  const taps = tapsFor(redirected, overhear);
  const [program = "", ...args] = command;
  const outputs = outlets.map((outlet) => (outlet.isTTY ? terminal.descriptor : taps.inlets[0]));
  const child = spawn(program, args, { cwd, env, stdio: ["inherit", ...outputs] });
  const finish = taps.listen([child.stdout ?? child.stderr]);
  const fullScreen = followFullScreen(terminal, screen.fd);
  noticeOutput = fullScreen.notice;
  const resize = () => {
    stty(terminal.descriptor, ...sizeOf(screen));
    child.kill("SIGWINCH");
  };
  screen.on("resize", resize);

  const ending = await endingOf(child, request);
  screen.off("resize", resize);
  noticeOutput = () => {};
  fullScreen.stop();
  await Promise.all([terminal.close(), finish()]);
  return ending;
}

/** In a pipeline, the keyboard and the screen belong to the program at its end, which may be a pager. */
function screenOf({ attach: { stdout, stderr } }: Attached): Outlet | undefined {
  if (stdout.isTTY && stdout.fd === 1) return stdout;
  const stats = behind(1);
  return stderr.isTTY && !stats.isFIFO() && !stats.isSocket() ? stderr : undefined;
}
