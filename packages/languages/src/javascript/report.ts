import type { PrintedError } from "@reflexion/core";
import { frameAt, readFrames, STACK_LINE } from "./frames.ts";
import { readLoneError } from "./stack.ts";

const SOURCE_FRAME = /^\s*(?:> )?\d* ?\|(?: |$)/;

/** A runner's report of one failure: a message, perhaps a frame of source, and a stack. */
export function readReport(lines: readonly string[]): Pick<PrintedError, "type" | "message" | "frames"> {
  const end = lines.findIndex((line) => STACK_LINE.test(line) || SOURCE_FRAME.test(line));
  const text = lines
    .slice(0, end < 0 ? undefined : end)
    .join("\n")
    .replace(/^\s*Cause:\n/, "")
    .trim();
  const [first = "", ...rest] = text.split("\n");
  const header = readLoneError(first) ?? {
    type: /^(?:expect|assert)\b/.test(first) ? "AssertionError" : "Error",
    message: first,
  };
  const frames = readFrames(lines.filter((line) => STACK_LINE.test(line)));
  // Babel and esbuild put the place of a syntax error in its message.
  const [, file, line] =
    /^(\/[^:]+): .* \((\d+):\d+\)$/.exec(header.message) ?? /^(\/[^:]+):(\d+):\d+: ERROR/m.exec(text) ?? [];
  if (file) frames.push(frameAt(file, Number(line)));
  return { type: header.type, message: [header.message, ...rest].join("\n"), frames };
}
