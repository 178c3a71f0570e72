import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { clip, type Failure } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { diagnoseText } from "./diagnose.ts";
import type { Reading } from "./failures.ts";
import { FINGERPRINT_VERSION } from "./fingerprint.ts";

/** How the vault reads raw error text: in a lesson file, and again when the version has changed. */
export const fingerprints = {
  version: FINGERPRINT_VERSION,
  read: (output: string, earlier?: Failure) =>
    earlier ? reread(earlier) : (failuresIn(output)[0] ?? unparsed(output)),
};

/** Text that was copied from a web page or a chat has no-break spaces, which no tool printed. */
export function failuresIn(pasted: string, reading: Reading = { languages }): Failure[] {
  return diagnoseText(pasted.replaceAll("\u00a0", " "), reading);
}

/** The project may be long gone, so its files are known from the frames that were placed in it then. */
function reread(earlier: Failure): Failure {
  const files = earlier.frames.flatMap(({ own, file }) => (own ? [file] : []));
  const locate = (printed: string) => files.find((file) => `/${printed.replaceAll("\\", "/")}`.endsWith(`/${file}`));
  const found = diagnoseText(earlier.output, { languages, locate });
  const failure = found.find(({ type }) => type === earlier.type) ?? found[0];
  return failure ? { ...failure, test: failure.test ?? earlier.test, output: earlier.output } : earlier;
}

/** Text that no language reads, such as git's or a database's. It matches the same text, spacing and colour aside. */
export function unparsed(output: string): Failure {
  const text = clip(stripVTControlCharacters(clip(output, 64_000)).trim(), 8000);
  const words = text.replace(/\s+/g, " ");
  return {
    language: null,
    category: "unknown",
    type: "Error",
    message: clip(text, 2000),
    file: null,
    line: null,
    frames: [],
    test: null,
    fingerprint: createHash("sha256").update(words).digest("hex").slice(0, 16),
    identity: "names",
    signature: clip(words, 200),
    portable: true,
    suggestion: "",
    output: text,
  };
}
