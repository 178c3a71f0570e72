import type { EventOf, TimedEvent } from "@reflexion/core";
import { counted, duration, oneLine } from "../terminal/format.ts";
import { bar, statusLine } from "../terminal/status-line.ts";
import { onStderr as style } from "../terminal/style.ts";
import { narrator } from "./narrate.ts";

const REMINDER_MS = 15_000;

/** A line for each finished step, and in a terminal a live one for the step in hand. */
export function display(): { show(event: TimedEvent): void; stop(): void } {
  const startedAt = Date.now();
  const narrate = narrator(style, process.stderr.columns || 120);
  let working: EventOf<"working"> | undefined;
  let progress: EventOf<"progress"> | undefined;
  let waitsUntil = 0;
  let tokens = 0;
  let lastMilestone = "";

  function status(width: number): string {
    if (!working) return "";
    const totals = ` ${duration(Date.now() - startedAt)}${tokens > 0 ? ` · ${counted(tokens, "token")}` : ""}`;
    const waitMs = waitsUntil - Date.now();
    const detail = progress ? describe(progress) : working.activity;
    const text = oneLine(waitMs > 0 ? `waiting ${Math.ceil(waitMs / 1000)}s` : detail, width - totals.length - 10);
    return `${style.bold(working.role.padEnd(9))} ${text}${style.dim(totals)}`;
  }
  const line = statusLine(status);

  /** A log file gets a line for each tenth of a download, not for each chunk. */
  function logMilestone(event: EventOf<"progress">): void {
    const milestone = `${event.text} ${Math.floor(((event.done ?? 0) / (event.total ?? 1)) * 10)}`;
    if (line.isLive || !event.total || event.total < 1e7 || milestone === lastMilestone) return;
    lastMilestone = milestone;
    line.log(`  ${describe(event)}`);
  }

  /** With no live line, the work in hand is told after each silence, however many short steps filled it. */
  function remind(): void {
    if (working)
      line.log(
        style.dim(`  ${working.role.padEnd(9)} ${working.activity} (${duration(Date.now() - startedAt)} in all)`),
      );
  }
  const reminder = line.isLive ? undefined : setInterval(remind, REMINDER_MS).unref();

  return {
    stop() {
      clearInterval(reminder);
      line.stop();
    },
    show(event) {
      progress = event.type === "progress" ? event : undefined;
      if (event.type === "progress") logMilestone(event);
      if (event.type === "working") working = event;
      if (event.type === "waiting") waitsUntil = event.at + event.ms;
      if (event.type === "model-called") tokens += event.tokens.input + event.tokens.output;
      const text = narrate(event);
      if (text) line.log(text);
      if (text) reminder?.refresh();
    },
  };
}

function describe({ text, done, total }: EventOf<"progress">): string {
  if (done === undefined || !total) return text;
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
  return `${bar(done / total)} ${megabytes(done)}/${megabytes(total)} MB ${text}`;
}
