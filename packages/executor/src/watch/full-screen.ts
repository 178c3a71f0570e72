import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { type PseudoTerminal, stty } from "./pseudo-terminal.ts";
import { isInForeground } from "./signals.ts";

const LOOK_MS = 200;
const KEY_BY_KEY = /-icanon\b/;
/** curses turns this mode off, and a pager does not. */
const READS_ITS_SCREEN = /\sicrnl\b/;

/**
 * Most programs set the keyboard's modes on their input, which is the user's terminal. curses and pagers set them on
 * their output, which is ours, and a pager reads its keys there too. While one of those runs, the user's terminal
 * follows. Call `notice` when there is output.
 */
export function followFullScreen(terminal: PseudoTerminal, screen: number): { notice(): void; stop(): void } {
  let timer: NodeJS.Timeout | undefined;
  let followed: { modes: string; usersOwn: string; typist?: ChildProcess } | undefined;

  function release(): void {
    followed?.typist?.kill("SIGKILL");
    if (followed) stty(screen, followed.usersOwn);
    followed = undefined;
  }

  function follow(modes: string): void {
    release();
    followed = { modes, usersOwn: stty(screen, "-g") };
    stty(screen, stty(terminal.descriptor, "-g"), "opost");
    if (!READS_ITS_SCREEN.test(modes)) return;
    // Ctrl-C is for the pager, which goes on after it.
    const stdio: StdioOptions = ["ignore", terminal.keyboard, "ignore"];
    followed.typist = spawn("/bin/sh", ["-c", "trap '' INT QUIT; exec cat < /dev/tty"], { stdio }).on(
      "error",
      () => {},
    );
  }

  function look(): void {
    const modes = stty(terminal.descriptor, "-a");
    if (!KEY_BY_KEY.test(modes)) release();
    else if (modes !== followed?.modes && isInForeground()) follow(modes);
    timer = KEY_BY_KEY.test(modes) ? setTimeout(look, LOOK_MS) : undefined;
  }

  return {
    notice() {
      timer ??= setTimeout(look, LOOK_MS);
    },
    stop() {
      clearTimeout(timer);
      release();
    },
  };
}
