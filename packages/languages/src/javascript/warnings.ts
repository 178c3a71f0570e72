import type { PrintedError } from "@reflexion/core";
import { takeWhile } from "../lines.ts";
import { isPlumbing, readFrames, STACK_LINE } from "./frames.ts";

const WARNING = /\(node:\d+\) (?:\[\w+\] )?(\w*DeprecationWarning): (.*)$/;

/** Only a warning with a trace has a place. node:test passes one on as comments. */
export function readWarnings(output: readonly string[]): PrintedError[] {
  const lines = output.map((line) => line.replace(/^\s*# /, ""));
  return lines.flatMap((line, index) => {
    const [, type, first = ""] = WARNING.exec(line) ?? [];
    if (!type) return [];
    const rest = takeWhile(lines, index + 1, (next) => !STACK_LINE.test(next) && !/^\(|^$|Error\b.*: /.test(next), 6);
    const stack = takeWhile(lines, index + 1 + rest.length, (next) => STACK_LINE.test(next));
    const frames = readFrames(stack);
    const caller = frames.findLastIndex((frame) => !isPlumbing(frame));
    if (caller < 0) return [];
    const message = [first, ...rest].join("\n");
    return {
      type,
      message,
      frames: frames.slice(0, caller + 1),
      test: null,
      output: [line, ...rest, ...stack].join("\n"),
    };
  });
}
