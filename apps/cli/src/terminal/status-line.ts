import { harmless, tell } from "./streams.ts";
import { onStderr as style } from "./style.ts";

/** Lines that stay, and under them one that keeps changing. Where there is no terminal, only the first kind. */
export interface StatusLine {
  readonly isLive: boolean;
  log(text: string): void;
  stop(): void;
}

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE = "\r\u001b[2K";

/** `status` is asked for each frame, with the columns that it may fill. */
export function statusLine(status: (width: number) => string): StatusLine {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return { isLive: false, log: tell, stop() {} };

  let frame = 0;
  const draw = () => {
    const text = harmless(status((stderr.columns || 80) - 3));
    stderr.write(text ? `${ERASE}${style.cyan(FRAMES[frame % FRAMES.length])} ${text}` : ERASE);
  };
  const timer = setInterval(() => {
    frame++;
    draw();
  }, FRAME_MS);
  return {
    isLive: true,
    log(text) {
      stderr.write(ERASE);
      tell(text);
      draw();
    },
    stop() {
      clearInterval(timer);
      stderr.write(ERASE);
    },
  };
}

const BAR_WIDTH = 20;

export function bar(share: number): string {
  const filled = Math.round(Math.min(1, share) * BAR_WIDTH);
  return "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled);
}
