import * as z from "zod";
import { LANGUAGE_NAMES } from "./language-names.ts";

export const LanguageName = z.enum(LANGUAGE_NAMES);
export type LanguageName = z.infer<typeof LanguageName>;

export const Category = z.enum([
  "syntax",
  "import",
  "name",
  "type",
  "shape",
  "lookup",
  "arithmetic",
  "recursion",
  "io",
  "network",
  "memory",
  "timeout",
  "overfitting",
  "data_leakage",
  "logic",
  "format",
  "deprecation",
  "unknown",
]);
export type Category = z.infer<typeof Category>;

export const Frame = z.object({
  /** Relative to the project when `own`; otherwise as it was printed. */
  file: z.string(),
  line: z.number(),
  /** Counted from 1. */
  column: z.number().optional(),
  function: z.string().optional(),
  /** The line of source, trimmed, where the tool echoed it. */
  source: z.string().optional(),
  /** What the tool underlined, as offsets into `source`. */
  marked: z.object({ start: z.number(), end: z.number() }).optional(),
  /** In the user's code, not in a library or the runtime. */
  own: z.boolean(),
});
export type Frame = z.infer<typeof Frame>;

/**
 * Which part of a message identifies the failure: its `names` (something does not exist), its `wording`
 * (echoed data aside), or neither, for a `symptom` that many unrelated bugs share.
 */
export const Identity = z.enum(["names", "wording", "symptom"]);
export type Identity = z.infer<typeof Identity>;

/** What was observed to go wrong. It holds no guess: that is a Diagnosis. */
export const Failure = z.object({
  language: LanguageName.nullable(),
  category: Category,
  type: z.string(),
  message: z.string(),
  /** The innermost place in the user's own code. */
  file: z.string().nullable(),
  line: z.number().nullable(),
  /** Outermost first. */
  frames: z.array(Frame),
  test: z.string().nullable(),
  fingerprint: z.string(),
  identity: Identity,
  /** The words that the fingerprint was made from, with what varies between projects masked. */
  signature: z.string(),
  /** False for a mere symptom, such as a failed assertion, which says nothing about any other project. */
  portable: z.boolean(),
  suggestion: z.string(),
  /** The part of the output that reports this failure, kept so that fingerprints can be computed again. */
  output: z.string(),
});
export type Failure = z.infer<typeof Failure>;

/** A guess at why something failed, and what to do about it. */
export const Diagnosis = z.object({
  source: z.enum(["rule", "lesson", "model"]),
  cause: z.string(),
  strategy: z.string(),
});
export type Diagnosis = z.infer<typeof Diagnosis>;

/** A failure in one line: `TypeError: x is not a function (app.js:12)`. */
export function headline(failure: Pick<Failure, "type" | "message" | "file" | "line">): string {
  const firstLine = gistOf(failure.message).slice(0, 200);
  const place = failure.file ? ` (${failure.file}:${failure.line})` : "";
  return `${failure.type}${firstLine ? `: ${firstLine}` : ""}${place}`;
}

/** Its first line, unless that names only a matcher, and leaves the values to later lines. */
function gistOf(message: string): string {
  const [line = "", ...rest] = message.split("\n", 8);
  const values = line.startsWith("expect(") ? rest.filter((each) => /^(?:Expected|Received)[\w ]*: /.test(each)) : [];
  return values.length > 0 ? values.join(", ").replace(/: +/g, ": ") : line;
}

/** What a message's first line quotes, in order and without the marks. An apostrophe opens no quotation. */
export function quotedIn(message: string): string[] {
  const [line = ""] = message.slice(0, 1000).split("\n", 1);
  return [...line.matchAll(/(?<!\w)(``|['"`])(.*?)\1(?!\w)/g)].flatMap(([, , text]) => text || []);
}

/** Where an error was raised. Null for text with no frames. */
export type RaisedIn = "own" | "library" | null;

const SUFFIXES = { own: "-own", library: "-lib" };

/** The same words from a library and from the user's code are two failures, so a fingerprint says which it is. */
export function fingerprintFrom(hash: string, place: RaisedIn): string {
  return place ? hash + SUFFIXES[place] : hash;
}

export function raisedIn(fingerprint: string): RaisedIn {
  if (fingerprint.endsWith(SUFFIXES.own)) return "own";
  return fingerprint.endsWith(SUFFIXES.library) ? "library" : null;
}

/** The fingerprints that may be this same failure, itself first: text with no frames matches either place. */
export function matchingFingerprints(fingerprint: string): string[] {
  const place = raisedIn(fingerprint);
  if (place) return [fingerprint, fingerprint.slice(0, -SUFFIXES[place].length)];
  return [fingerprint, fingerprintFrom(fingerprint, "own"), fingerprintFrom(fingerprint, "library")];
}
