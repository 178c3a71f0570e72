import { createHash } from "node:crypto";
import type { Classification, LanguageName, PrintedError } from "@reflexion/core";

/** Raise this with any change that gives an error a different fingerprint. */
export const FINGERPRINT_VERSION = 2;

/** Equal for the same failure under any runner and in any project. A wrong merge is the worse mistake. */
export function hashOf(
  error: PrintedError,
  classification: Classification,
  signature: string,
  language: LanguageName | null,
): string {
  const parts = classification.identity === "symptom" ? symptomParts(error, classification, signature) : [signature];
  return createHash("sha256")
    .update(JSON.stringify([language, classification.kind ?? error.type, ...parts]))
    .digest("hex")
    .slice(0, 16);
}

/** A symptom is known by its place, without the folder and line number, which runners and edits change. */
function symptomParts(error: PrintedError, { category }: Classification, signature: string): unknown[] {
  const place = error.frames.findLast((frame) => frame.own);
  const file = place?.file.split(/[\\/]/).at(-1);
  // What a failed assertion says is data, and changes from one attempt to the next.
  if (category === "logic")
    return [file, error.test?.replace(/^\w+\.|.* [>›] /, "") ?? place?.source ?? place?.function];
  return [file, place?.function, signature];
}

/** The message's first sentence, with all that varies between projects and runs masked. */
export function signatureOf(error: PrintedError, { identity, gist }: Classification): string {
  const sentence = masked(gist ?? firstSentence(error.message), PLACES);
  const isMasked = identity === "wording" && gist === undefined;
  return (
    isMasked ? withoutOwnNames(masked(sentence, DATA), error) : masked(sentence, identity === "symptom" ? NUMBERS : [])
  ).trim();
}

/** A line of any tool's, without the paths, ids and numbers that differ from run to run. */
export function withoutVaryingParts(line: string): string {
  return masked(line.trim(), [...PLACES, ID, [/\d+/g, "<n>"]]);
}

function firstSentence(message: string): string {
  const [line = ""] = message.slice(0, 500).split("\n", 1);
  // A full stop inside a quotation ends nothing.
  const end = line.replace(/(?<!\w)(['"]).*?\1/g, (quoted) => "_".repeat(quoted.length)).search(/[.?!](?: |$)/);
  return end < 0 ? line : line.slice(0, end);
}

type Mask = [pattern: RegExp, replacement: string];

function masked(text: string, masks: readonly Mask[]): string {
  return masks.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
}

const PLACES: Mask[] = [
  // Where a module was loaded from, and who asked for it.
  [/ \((?:[A-Z]:\\|\/|unknown location).*\)| (?:imported from|in) (?:file:|[A-Z]:\\|\/).*/g, ""],
  [/\bhttps?:\/\/[^\s'"]+/g, "<url>"],
  [/(['"])(?:file:|[A-Z]:\\|\/|\.\.?\/)[^'"]*\.\w+\1/g, "<path>"],
  [/(?<![\w.<>])(?:file:\/\/|[A-Z]:)?[\\/]+[\w.][^\s'"]*/g, "<path>"],
  [/\b0x[\da-f]+\b/gi, "<address>"],
];

const NUMBERS: Mask[] = [
  // An HTTP status says what went wrong. Any other number says how much.
  [
    /(\b(?:status|status code|code|HTTP|HTTP Error)[ :=]+)([1-5]\d\d)\b|\b([45]\d\d)(?= (?:Client|Server) Error)/gi,
    "$1status_$2$3",
  ],
  [/(?<![\w.])-?\d+(?:\.\d+)*(?:e[+-]?\d+)?(?: ?(?:[KMGT]i?B|bytes?|m?s)\b|\b)/g, "<n>"],
];

const ID: Mask = [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?=[a-f]*\d)[\da-f]{12,}\b/gi, "<id>"];

const TYPE_NAME = /(?:bool|bytes|dict|float|int|list|set|str|tuple)'/.source;

const DATA: Mask[] = [
  // What follows a colon is the offending value, unless it is a type.
  [new RegExp(`(?<!type|types|argument): b?(?!'${TYPE_NAME})(['"]).*\\1$`), ": <text>"],
  // So is anything quoted that is no type or API name.
  [/(?<!\w)(['"])(?![A-Za-z_][\w.]*\1|[^\w\s]{1,2}\1)(?=\S).*?\1(?!\w)/g, "<text>"],
  [/\b(column|key|field|attribute|label|user|file|id) (['"])\w+\2/gi, "$1 <text>"],
  [/<[\w.]+(?: [\w.]+)? at <address>>/g, "<object>"],
  ID,
  [/(?<!\w)\[(?!Errno).*\]|\{.*\}/g, "<data>"],
  [/[([](?:-?\d+|None)(?:(?:, ?|x)(?:-?\d+|None))*,?[)\]]/g, "<shape>"],
  ...NUMBERS,
];

/** The project's functions are known from its frames. One that is also a plain word is masked only where it is called. */
function withoutOwnNames(text: string, { frames }: PrintedError): string {
  const names = new Set(frames.filter(({ own }) => own).map((frame) => frame.function));
  return text.replace(/(?<![\w.])\w+(\(\))?/g, (word, call = "") => {
    const name = word.slice(0, word.length - call.length);
    return names.has(name) && (call || /[a-z][A-Z_]/.test(name)) ? "<name>" : word;
  });
}
