import type { Changes } from "../candidate.ts";
import type { Execution } from "../execution.ts";
import type { Failure } from "../failure.ts";
import type { Codebase, Import } from "./syntax.ts";

/**
 * Asks a language's compiler or linter how it would mend a failure that it reported. The answer holds that failure's
 * complaint, and may hold others. It is empty if the tool is absent or has nothing to offer.
 */
export type Adviser = (failure: PlacedFailure, consultation: Consultation) => Promise<Complaint[]>;

export type PlacedFailure = Failure & { file: string; line: number };

/** The files as they now are, and the means to ask a tool about them. */
export interface Consultation {
  codebase: Codebase;
  /** The check's command as it was typed, and as its real program would get it. */
  check: { command: readonly string[]; words: readonly string[] };
  /** The check's folder, in which questions are asked. It is absolute, as is the project's `root`. */
  directory: string;
  root: string;
  /** Runs a command as the check is run. The same question about the same files is asked only once. */
  ask(question: ToolQuestion): Promise<Execution>;
  /** The project's file that a tool has named, if it is one. */
  locate(printed: string): string | undefined;
}

export interface ToolQuestion {
  command: readonly string[];
  /** Files that the command needs, by their paths from its folder. */
  helpers?: Changes;
  /** No edit of the code would change the answer. */
  isLasting?: boolean;
}

/** An error as the tool knows it. */
export interface Complaint {
  file: string;
  line: number;
  column?: number;
  /** Words that the failure's message holds too. */
  message: string;
  /** Complaints with the same cause are mended together. */
  cause: string;
  /** Alternatives, the likeliest first. None only hides the error. */
  fixes: ToolFix[];
}

export interface ToolFix {
  /** Who offers what, in a sentence. */
  reason: string;
  /** It makes up a value or a behaviour, or the tool does not vouch for it. */
  isGuess: boolean;
  splices: Splice[];
  /** For a tool that only names an import of the complaint's file, and does not say how to write it. */
  addsImport?: Import;
  dropsImport?: Import;
}

/** New text for a part of a file. The offsets are into the string that the workspace gives. */
export interface Splice {
  file: string;
  start: number;
  end: number;
  text: string;
}
