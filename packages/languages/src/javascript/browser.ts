import type { PrintedError } from "@reflexion/core";

const PLACE = /\S+\.(?:[cm]?[jt]sx?|html?|vue|svelte)(?:\?[^\s:]*)?|VM\d+|\(index\)|https?:\S+?/.source;
const ERROR = /(?:Uncaught (?:\(in promise\) )?)?(?:[A-Z]\w*)?(?:Error|Exception): .*?/.source;

/** Chrome puts the place before the error and Firefox after it. A syntax error has it in its message. */
const PLACE_FIRST = new RegExp(
  `^\\s*(?:[\\d:.]{8,12} )?(?<file>${PLACE}):(?<line>\\d+)(?::\\d+)? +(?<error>${ERROR})$`,
);
const PLACE_LAST = new RegExp(
  `^\\s*(?<error>(?=Uncaught )${ERROR}) (?:\\(at )?(?<file>${PLACE}):(?<line>\\d+):\\d+\\)?$`,
);
/** `name@url:1:2` in Firefox and Safari, `    name url:1` in Firefox's console, and `name @ file:1` in Chrome's. */
const CALL = new RegExp(
  `^(?:\\s*(?<name>[\\w$.<>/()*]*)\\s?@\\s?| {4}(?<named>(?!at )[\\w$.<>]+) (?=https?:))(?<file>${PLACE}):(?<line>\\d+)(?<column>:\\d+)?$`,
);

/** The overlay of Next.js gives `file (1:2) @ name`. */
const OVERLAY_CALL = /^(?<file>\S+) \((?<line>\d+)(?<column>:\d+)\) @ (?<name>\S+)$/;
const PLACE_ALONE = new RegExp(`^(?<file>${PLACE}):(?<line>\\d+)$`);

/** What a browser's console shows, as V8 would print it. */
export function asV8Traces(lines: readonly string[]): readonly string[] {
  let isUnderStack = false;
  return lines.flatMap((line, index) => {
    const call = callIn(line);
    // Under the error's own stack, Chrome lists that of the code which logged it.
    isUnderStack = /^\s+at /.test(line) || (isUnderStack && call !== undefined);
    if (call) return isUnderStack ? line : call;
    if (!/Error|Exception/.test(line)) return line;
    const placed = (PLACE_LAST.exec(line.replace(/^\S+:\d+ +(?=Uncaught)/, "")) ?? PLACE_FIRST.exec(line))?.groups;
    const above = line.includes("Uncaught ") ? PLACE_ALONE.exec(lines[index - 1] ?? "")?.groups : undefined;
    const { file, line: number, error = line } = placed ?? above ?? {};
    const next = lines[index + 1] ?? "";
    return !file || /^\s+at /.test(next) || callIn(next) ? error : [error, `    at ${file}:${number}:1`];
  });
}

function callIn(text: string): string | undefined {
  const call = /@|https?:/.test(text) ? (CALL.exec(text) ?? OVERLAY_CALL.exec(text))?.groups : undefined;
  if (!call) return undefined;
  const name = (call.name ?? call.named)?.replace(/[()]/g, "") || "<anonymous>";
  return `    at ${name} (${call.file}:${call.line}${call.column ?? ":1"})`;
}

/** What the console reports without an error's name. */
export function readConsoleError(line: string): { type: string; message: string } | undefined {
  const [message] =
    /(?:Access to \w+ at .* blocked by CORS policy|Cross-Origin Request Blocked|Failed to load module script): .*/.exec(
      line,
    ) ?? [];
  return message ? { type: "BrowserError", message } : undefined;
}

/** Node names a file by its whole path, and never says "Uncaught". A browser has addresses and bare names. */
export function isFromBrowser({ message, frames, test, unloaded, output }: PrintedError): boolean {
  if (test || unloaded || /ES module scope|node:|file:\/\//.test(message + output)) return false;
  const isServed = /^\s*Uncaught |\bhttps?:\/\/\S+:\d+|webpack(?:-internal)?:\/\//m.test(output);
  return isServed || (frames.length > 0 && !output.includes("❯") && frames.every(({ file }) => !/[\\/]/.test(file)));
}
