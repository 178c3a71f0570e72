import type { Failure, Language } from "@reflexion/core";
import { diagnoseText } from "./diagnose.ts";
import { unreadAgain } from "./unread.ts";

/** A stored failure with today's fingerprint and suggestion. All else stays as it was observed. */
export function reread(earlier: Failure, languages: readonly Language[]): Failure {
  // The project may be long gone, so its files are known from the frames that were placed in it then.
  const files = earlier.frames.flatMap(({ own, file }) => (own ? [file] : []));
  const locate = (printed: string) =>
    files.find((file) => printed === file || `/${printed.replaceAll("\\", "/")}`.endsWith(`/${file}`));
  const found = diagnoseText(earlier.output, { languages, locate });
  const [firstLine] = earlier.message.split("\n", 1);
  const today =
    found.find(({ type, message }) => type === earlier.type && message.split("\n", 1)[0] === firstLine) ??
    found.find(({ type }) => type === earlier.type) ??
    // Text that no parser read then is met under a parser's fingerprint now.
    (wasUnread(earlier) ? ((earlier.type === "Signal" ? undefined : found[0]) ?? unreadAgain(earlier)) : undefined);
  return today ? { ...earlier, fingerprint: today.fingerprint, suggestion: today.suggestion } : earlier;
}

function wasUnread({ type, language, frames }: Failure): boolean {
  return language === null ? /^(?:ExitCode|Signal|Error)$/.test(type) : frames.length === 0;
}
