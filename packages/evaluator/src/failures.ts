import { stripVTControlCharacters } from "node:util";
import {
  type Classification,
  clip,
  type Failure,
  type Frame,
  type Language,
  type LanguageName,
  type PrintedError,
  type Workspace,
} from "@reflexion/core";
import { fingerprintOf } from "./fingerprint.ts";
import { REMEDIES } from "./remedies.ts";

/** What it takes to read a project's output. */
export interface Reading {
  languages: readonly Language[];
  /** The project-relative path of a file that a trace names, if it is one of the project's own. */
  locate?(file: string): string | undefined;
  workspace?: Workspace;
}

/** Past this many, more failures tell a reader nothing new. */
const MOST_FAILURES = 20;
const MOST_FRAMES = 40;

/** The failures that the output reports, in order. */
export function readFailures(output: string, reading: Reading): Failure[] {
  const text = plainText(output);
  const failures = reading.languages.flatMap((language) =>
    language
      .readErrors(text)
      .slice(0, MOST_FAILURES)
      .map((error) => failureOf(placed(error, reading), language.classify(error), language.name)),
  );
  return failures.slice(0, MOST_FAILURES);
}

export function plainText(output: string): string {
  return stripVTControlCharacters(output).replaceAll("\r\n", "\n");
}

export function failureOf(error: PrintedError, classification: Classification, language: LanguageName | null): Failure {
  const place = error.frames.findLast((frame) => frame.own);
  return {
    language,
    category: classification.category,
    type: error.type,
    message: clip(error.message, 2000),
    file: place?.file ?? null,
    line: place?.line ?? null,
    frames: error.frames.slice(-MOST_FRAMES),
    test: error.test,
    fingerprint: fingerprintOf(error, classification.identity, language),
    identity: classification.identity,
    signature: error.message.split("\n", 1)[0] ?? "",
    portable: classification.identity !== "symptom",
    suggestion: classification.suggestion ?? REMEDIES[classification.category],
    output: clip(error.output, 8000),
  };
}

function placed(error: PrintedError, { locate }: Reading): PrintedError {
  if (!locate) return error;
  const place = (frame: Frame): Frame => {
    const file = frame.own ? locate(frame.file) : undefined;
    return { ...frame, file: file ?? frame.file, own: file !== undefined };
  };
  return { ...error, frames: error.frames.map(place) };
}
