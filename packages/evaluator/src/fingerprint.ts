import { createHash } from "node:crypto";
import type { Identity, LanguageName, PrintedError } from "@reflexion/core";

/** Raise this with any change that gives an error a different fingerprint. */
export const FINGERPRINT_VERSION = 1;

/** Equal for the same failure under any runner and in any project. A wrong merge is the worse mistake. */
export function fingerprintOf(error: PrintedError, identity: Identity, language: LanguageName | null): string {
  const parts = [language, error.type, ...identifyingParts(error, identity)];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

function identifyingParts(error: PrintedError, identity: Identity): unknown[] {
  const sentence = withoutPlaces(firstSentence(error.message));
  switch (identity) {
    case "names":
      return [sentence];
    case "wording":
      // The same words from a library and from the user's code are two failures.
      return [withoutData(sentence), error.frames.at(-1)?.own ?? true];
    case "symptom": {
      // The message is data that changes from one attempt to the next. The place is what stays.
      const place = error.frames.findLast((frame) => frame.own);
      return [place?.file, error.test ?? place?.function];
    }
  }
}

function firstSentence(message: string): string {
  return message.split(/\n|\. /, 1)[0]?.replace(/\.$/, "") ?? "";
}

function withoutPlaces(text: string): string {
  return text
    .replace(/ \((?:[A-Z]:\\|\/|unknown location)[^)]*\)| imported from .*/g, "")
    .replace(/(?<![\w.])(?:file:\/\/|[A-Z]:)?[\\/][^\s'"]+/g, "<path>")
    .replace(/\b0x[\da-f]+\b/gi, "<address>");
}

/** Quoted type and API names are wording; quoted anything else is echoed data. */
function withoutData(text: string): string {
  return text
    .replace(/(?<=: )(['"]).*\1$/, "<text>")
    .replace(/(['"])(.*?)\1/g, (quoted, _, inner) => (/^[A-Za-z_][\w.]*$/.test(inner) ? quoted : "<text>"))
    .replace(/(?<![\w.])-?\d+(?:\.\d+)?\b/g, (number) => (/^[45]\d\d$/.test(number) ? number : "<n>"));
}
