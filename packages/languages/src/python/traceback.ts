import type { Frame, PrintedError } from "@reflexion/core";
import { linesOf, takeWhile } from "../lines.ts";
import { readExceptionLine, readFileLine } from "./frames.ts";

const CHAINED = /^(?:During handling of the above exception|The above exception was the direct cause)/;
const UNITTEST_HEADER = /^(?:FAIL|ERROR): (\w+) \(/;
const ENDS_MESSAGE = /^(?:$|Traceback |={10}|-{10}|\s*File ")/;

/** The interpreter's own tracebacks, which unittest also prints. Of a chain, the last exception stands. */
export function readTracebacks(output: string): PrintedError[] {
  const lines = linesOf(output);
  const errors: PrintedError[] = [];
  let frames: Frame[] = [];
  let start = 0;
  let test: string | null = null;

  for (const [index, line] of lines.entries()) {
    const frame = readFileLine(line);
    if (frame) {
      if (frames.length === 0) start = lines[index - 1]?.startsWith("Traceback") ? index - 1 : index;
      frames.push(frame);
    } else if (CHAINED.test(line)) {
      errors.pop();
    } else if (frames.length === 0) {
      test = UNITTEST_HEADER.exec(line)?.[1] ?? test;
    } else if (/^\S/.test(line)) {
      const exception = readExceptionLine(line);
      if (!exception) continue;
      const rest = takeWhile(lines, index + 1, (next) => !ENDS_MESSAGE.test(next), 12);
      const message = [exception.message, ...rest].join("\n").trim();
      const text = lines.slice(start, index + 1 + rest.length).join("\n");
      errors.push({ type: exception.type, message, frames, test, output: text });
      frames = [];
    }
  }
  return errors;
}
