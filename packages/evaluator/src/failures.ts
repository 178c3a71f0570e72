import { posix } from "node:path";
import {
  type Classification,
  clip,
  type Failure,
  type Frame,
  fingerprintFrom,
  type Installed,
  type Language,
  type LanguageName,
  languageOfFile,
  type PrintedError,
  type RaisedIn,
  type Workspace,
} from "@reflexion/core";
import { hashOf, signatureOf } from "./fingerprint.ts";
import { REMEDIES } from "./remedies.ts";

/** What it takes to read output. Without a project, files stay as they were printed. */
export interface Reading {
  languages: readonly Language[];
  /** The project-relative path of a file that a trace names, if it is one of the project's own. */
  locate?(file: string): string | undefined;
  /** The files that ran, for the columns and lines that a tool leaves out. */
  workspace?: Workspace;
  /** The installed package that provides a module, by the name that imports it. */
  installed?(language: LanguageName, module: string): Installed | undefined;
}

const MOST_FRAMES = 40;
const LONGEST_CHAIN = 10;

/** The fingerprint is made from the text alone, so it is the same with and without the project. */
export function failureIn(language: Language, printed: PrintedError, reading: Reading): Failure {
  const error = unwrapped(printed);
  const classification = classified(error, language);
  const raised = raisedIn(error, language);
  const isEither = classification.isAnywhere && raised === "library";
  const failure = failureOf(error, classification, language.name, isEither ? null : raised);
  const frames = innermost(
    withMention(
      error.frames.map((frame) => placed(frame, reading)),
      error.lineHolds,
      reading,
    ),
  );
  const place = frames.findLast((frame) => frame.own);
  return {
    ...failure,
    language: languageOfFile(reading.languages, place?.file ?? "")?.name ?? language.name,
    file: place?.file ?? null,
    line: place?.line ?? null,
    frames: fromTestFile(frames, printed.unloaded, reading),
  };
}

export function failureOf(
  error: PrintedError,
  classification: Classification,
  language: LanguageName | null,
  raised: RaisedIn = null,
): Failure {
  const { category, identity, suggestion } = classification;
  const place = error.frames.findLast((frame) => frame.own);
  const signature = signatureOf(error, classification);
  return {
    language,
    category,
    type: error.type,
    message: clip(error.message, 2000),
    file: place?.file ?? null,
    line: place?.line ?? null,
    frames: error.frames,
    test: error.test,
    fingerprint: fingerprintFrom(hashOf(error, classification, signature, language), raised),
    identity,
    signature,
    portable: identity !== "symptom",
    suggestion: error.suggestion ?? suggestion ?? REMEDIES[category],
    output: clip(error.output, 8000),
  };
}

/** A summary line that was cut short has lost the words that would tell it from other failures. */
function classified(error: PrintedError, language: Language): Classification {
  const classification = language.classify(error);
  const isCut = error.frames.length === 0 && error.message.endsWith("...");
  return isCut ? { ...classification, identity: "symptom" } : classification;
}

/** When the user's own code wraps an error, the wrapper's words are the project's, and the cause is the failure. */
function unwrapped(error: PrintedError, depth = 0): PrintedError {
  const { cause, frames, test, output } = error;
  if (!cause || !frames.at(-1)?.own || depth === LONGEST_CHAIN) return error;
  const root = unwrapped(cause, depth + 1);
  const isShared = ({ file, line }: Frame) => root.frames.some((frame) => frame.file === file && frame.line === line);
  const callers = frames.slice(0, root.frames.some(({ own }) => own) ? -1 : undefined).slice(-MOST_FRAMES);
  const message = `${root.message}\nRaised again as ${error.type}: ${error.message.split("\n", 1)[0]}`;
  return { ...root, message, frames: [...callers.filter((frame) => !isShared(frame)), ...root.frames], test, output };
}

function raisedIn({ frames }: PrintedError, language: Language): RaisedIn {
  const frame = frames.findLast((candidate) => !language.isPlumbing(candidate));
  if (!frame) return null;
  return frame.own ? "own" : "library";
}

/** Deep in a library, the user's own frames would otherwise be the ones dropped. */
function innermost(frames: Frame[]): Frame[] {
  const outer = frames.slice(0, -MOST_FRAMES).filter(({ own }) => own);
  return [...outer.slice(-MOST_FRAMES / 4), ...frames.slice(-MOST_FRAMES)];
}

/** A stack may stop short of the test file that was being loaded, which is the outermost place all the same. */
function fromTestFile(frames: Frame[], file: string | undefined, reading: Reading): Frame[] {
  const loading = file === undefined ? undefined : placed({ file, line: 1, own: true }, reading);
  if (!loading?.own || frames.find(({ own }) => own)?.file.endsWith(posix.normalize(loading.file))) return frames;
  return [loading, ...frames];
}

function placed(frame: Frame, { locate, workspace }: Reading): Frame {
  if (!frame.own || !locate) return frame;
  const file = locate(frame.file);
  if (file === undefined) return { ...frame, own: false };
  if (frame.column || !frame.marked) return { ...frame, file };
  // The tool trimmed the line before underlining it.
  const indent =
    workspace
      ?.read(file)
      ?.split("\n")
      [frame.line - 1]?.indexOf(frame.source ?? "") ?? -1;
  return { ...frame, file, column: indent < 0 ? undefined : indent + frame.marked.start + 1 };
}

/** Where the tool gave no line, the first that quotes this text stands for it: in the file that it named, or in any. */
function withMention(frames: Frame[], text: string | undefined, { languages, workspace }: Reading): Frame[] {
  if (!text || !workspace) return frames;
  const named = frames.findLast(({ own }) => own);
  for (const file of named ? [named.file] : workspace.paths.filter((path) => languageOfFile(languages, path))) {
    const lines = workspace.read(file)?.split("\n") ?? [];
    const index = lines.findIndex((line) => line.includes(`${text}"`) || line.includes(`${text}'`));
    if (index >= 0) return [...frames.filter((frame) => frame !== named), { file, line: index + 1, own: true }];
  }
  return frames;
}
