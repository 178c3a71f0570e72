import { oneLine } from "../terminal/format.ts";
import { statusLine } from "../terminal/status-line.ts";
import { onStderr as style } from "../terminal/style.ts";
import { lineOf, type Row } from "./table.ts";

/** A line for each job that ends, and on a terminal one under them for those that are running. */
export function progress(total: number) {
  const running = new Map<string, string>();
  const warned = new Set<string>();
  let done = 0;

  const screen = statusLine((width) => {
    const activities = [...running].slice(0, 8).map(([job, activity]) => `${job}: ${activity}`);
    return oneLine([`${done}/${total} done`, `${running.size} under way`, ...activities].join(" · "), width);
  });

  return {
    stop: screen.stop,
    setActivity(job: string, activity: string | null): void {
      if (activity === null) running.delete(job);
      else running.set(job, activity);
    },
    warnOnce(message: string): void {
      if (!warned.has(message)) screen.log(`${style.yellow("warning:")} ${message}`);
      warned.add(message);
    },
    /** `print` writes to standard output, which may be the same terminal. */
    finish(row: Row, print: () => void): void {
      done++;
      if (screen.isLive) process.stderr.write("\r\u001b[2K");
      print();
      screen.log(`${style.dim(`[${String(done).padStart(String(total).length)}/${total}]`)} ${lineOf(row)}`);
    },
  };
}
