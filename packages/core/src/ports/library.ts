// Asking what is installed about a name that is gone. A language reports facts, and `derive` decides what they are worth.

import * as z from "zod";
import type { Failure } from "../failure.ts";
import type { Site } from "./ecosystem.ts";
import type { Missing } from "./output.ts";
import type { Workshop } from "./source.ts";
import type { Node, SourceFile } from "./syntax.ts";

/** Paths are as a dialect gives them: the parts of a module's name, then the members under it. */
export interface LibraryQuestion {
  kind: Missing["kind"];
  /** One word: of a module, the last. */
  name: string;
  /** What the code asks it of, likeliest first: a module, a type or a callable. Empty where the code does not show. */
  holders: string[][];
  /** The holder as the error names it, and the outside modules to look for that in. Only where the code leaves doubt. */
  clues?: { holder?: string; imported: string[] };
  /** What the code takes from it in turn, as `b` in `name.b`. */
  members: string[];
  /** The error or the warning. It is empty for a name that has not failed yet, which is looked into only if absent. */
  said: string;
}

export const Parameter = z.object({
  name: z.string(),
  /** The last two take whatever is left over. */
  passed: z.enum(["position", "keyword", "either", "more-positions", "more-keywords"]),
  /** As code. Null if the argument is required. */
  default: z.string().nullable(),
});
export type Parameter = z.infer<typeof Parameter>;

/** Something that is installed. */
export const Thing = z.object({
  path: z.array(z.string()).min(1),
  /** What to import for it. Null for a built-in. */
  module: z.string().nullable(),
  form: z.enum(["module", "class", "function", "value"]),
  /** In the holder itself, elsewhere in its library, in another library, or in the language's own. */
  place: z.enum(["holder", "library", "dependency", "standard"]),
  /** Without a method's receiver. Null where they are unknown. */
  parameters: z.array(Parameter).nullable(),
  /** For people: its parameters as the library writes them, and the start of its documentation. */
  signature: z.string(),
  summary: z.string(),
  /** Those of the question's `members` that it lacks. */
  lacks: z.array(z.string()),
  /** What it says if it is deprecated itself. */
  notice: z.string().nullable(),
  /** Its result has to be waited for. */
  isAsync: z.boolean().optional(),
});
export type Thing = z.infer<typeof Thing>;

/** A public place that has the missing name. Each is another thing, and not another way to reach the same one. */
export const Home = Thing.extend({
  /** The holder's library uses this very thing under that name. */
  isBorrowed: z.boolean(),
  /** Its module has its own versions of many of the holder's names, as a masked or an asynchronous variant does. */
  isVariant: z.boolean(),
});
export type Home = z.infer<typeof Home>;

/** A passage of the library's that mentions the missing name. */
export const Note = z.object({
  text: z.string(),
  /** For people: the file or the definition that holds it. */
  where: z.string(),
  /** What the passage documents. */
  about: Thing.nullable(),
  /** One entry of a long record, whose others may set terms. */
  isHistory: z.boolean().optional(),
});
export type Note = z.infer<typeof Note>;

export const LibraryAnswer = z.object({
  /** Null for a library with no version, whose answers are therefore not kept. */
  library: z.object({ name: z.string(), version: z.string().nullable() }),
  /** Null if it is gone too. */
  holder: Thing.nullable(),
  isPresent: z.boolean(),
  /** The old thing, while it is only deprecated. */
  present: Thing.nullable(),
  /** The library's own error or warning when it is asked for the name. */
  complaint: z.string(),
  /** Nearest first. For a module, those that have its `members` count too. */
  homes: z.array(Home),
  notes: z.array(Note),
  /** The holder's members with names anything like it. */
  alike: z.array(Thing),
  /** What the names in `said`, the complaint, the notes and the notices stand for, by their spelling there. */
  mentions: z.record(z.string(), Thing),
  /** Code that the language itself offers for it, as `call("argument")`. */
  idiom: z.object({ call: Thing, argument: z.string() }).nullable(),
});
export type LibraryAnswer = z.infer<typeof LibraryAnswer>;

/** Reads a file that is not the project's. Undefined if it is in no known language, or too long. */
export type Parse = (path: string, text: string) => SourceFile | undefined;

export interface LibraryReader {
  /** Any text that changes when its answers might, so that kept ones are not used. */
  readonly edition: string;
  /** The version that an answer about this library would have now, found without running it. Without it, none is kept. */
  versionOf?(library: string, site: Site): string | undefined;
  /**
   * An answer for each question, or undefined where no library could be asked. It runs a library's code only through
   * the workshop, installs nothing, and gives up within seconds on one that fails or hangs.
   */
  ask(questions: readonly LibraryQuestion[], workshop: Workshop, parse: Parse): Promise<(LibraryAnswer | undefined)[]>;
}

/** Code that loads a module without being an import, put as the import that would load the same. */
export interface StandIn {
  node: Node;
  text: string;
  /** It follows a module that has moved as a whole, and nothing else. */
  isOfWholeModule: boolean;
  /** What `node` becomes if the import becomes this. Undefined if it cannot say the same. */
  restore(mended: string): string | undefined;
}

/** A callable, as the error names it, and how many more arguments it was given by position than it takes so. */
export interface Surplus {
  holder: string;
  count: number;
}

export interface AsksLibraries {
  surplusIn?(failure: Pick<Failure, "message">): Surplus | undefined;
  standInsIn?(file: SourceFile): StandIn[];
  /** The member that a failure says was read from a value that is not there. */
  readFromNothing?(failure: Pick<Failure, "message">): string | undefined;
  /** Loaded when a failure first needs it. */
  libraryReader?(): Promise<LibraryReader>;
}
