import type { PrintedError } from "@reflexion/core";
import { indentOf, takeWhile } from "../lines.ts";
import { frameAt } from "./frames.ts";

/** unittest's dots, or the name of the test that is running, may stand before it on the line. */
const WARNING = /^(?:.* \.\.\. |[.EFsx]*(?=\/)|\s*)(\S.*?\.py|<[\w-]+>):(\d+): ([A-Z]\w+): (.*)$/;

/** Only a class's name is printed, and libraries name their own subclasses. */
export const DEPRECATION =
  /Deprecat|^FutureWarning$|(?:Removed|Moved|Changed)In\w*Warning$|^Legacy\w*Warning$|^Pandas\w*(?:\d|Change)Warning$/;

/** As the interpreter prints them, and as pytest's summary does, two spaces further in. */
export function readWarnings(lines: readonly string[]): PrintedError[] {
  return lines.flatMap((line, index) => {
    const [, file, number, type = "", first = ""] = WARNING.exec(line) ?? [];
    const isDeprecation = DEPRECATION.test(type) || (type.endsWith("Warning") && /\bdeprecated\b/.test(first));
    if (!file || !number || !isDeprecation) return [];
    const margin = indentOf(line);
    const rest = bodyOf(lines, index + 1, margin);
    const source = rest.at(-1)?.trim();
    const message = [first, ...rest.slice(0, -1).map((next) => next.slice(margin))].join("\n").trim();
    const frames = [{ ...frameAt(file, number, undefined), source }];
    return [{ type, message, frames, test: null, output: [line, ...rest].join("\n") }];
  });
}

/** The rest of the message, and last the line of source, which is two spaces further in. Without that, nothing. */
function bodyOf(lines: readonly string[], start: number, margin: number): string[] {
  const isInside = (line: string) => (line === "" || indentOf(line) >= margin) && !WARNING.test(line);
  const body = takeWhile(lines, start, (line) => isInside(line) && !/^(?:Traceback |[-=]{10})/.test(line), 30);
  const isSource = (line: string) => line !== "" && indentOf(line) === margin + 2;
  // pytest's summary holds nothing else. Elsewhere, what follows the source is the program's own output.
  return body.slice(0, (margin > 0 ? body.findLastIndex(isSource) : body.findIndex(isSource)) + 1);
}
