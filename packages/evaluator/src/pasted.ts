import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { clip, type Failure } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { diagnoseText } from "./diagnose.ts";
import type { Reading } from "./failures.ts";
import { FINGERPRINT_VERSION } from "./fingerprint.ts";
import { reread } from "./reread.ts";

/** How the vault reads raw error text: in a lesson file, and again when the version has changed. */
export const fingerprints = {
  version: FINGERPRINT_VERSION,
  read: (output: string, earlier?: Failure) =>
    earlier ? reread(earlier, languages) : (failuresIn(output)[0] ?? unparsed(output)),
};

export function failuresIn(pasted: string, reading: Reading = { languages }): Failure[] {
  return diagnoseText(pasted, reading);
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
