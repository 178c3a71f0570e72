import * as z from "zod";
import type { Failure } from "../failure.ts";

import type { Workspace } from "./workspace.ts";

/** A fix in a form that can be made again in other code. It is stored and exported with its lesson. */
export const Rewrite = z.object({
  /** Of the format of `rules`. A rewriter passes over a version that it does not know. */
  version: z.number(),
  /** For people: the code that it looks for, and what that becomes. `$A` stands for any code. */
  before: z.string(),
  after: z.string(),
  /** For the rewriter alone, which validates them before use. */
  rules: z.array(z.record(z.string(), z.unknown())),
});
export type Rewrite = z.infer<typeof Rewrite>;

/** What a rewriter needs of a lesson. */
export interface Precedent {
  id: string;
  rewrite: Rewrite;
  /** The one that it was learned from. */
  failure: Failure;
  /** That failure is only of the same kind as the one in hand. */
  near: boolean;
}

export interface Place {
  file: string;
  line: number;
  column?: number;
}

/** One lesson's edit at one site, with the imports that it needs. Only the check can say whether it is right. */
export interface Replay {
  lessonId: string;
  /** The lesson was about another failure, or is `isLoose`. Only a pass or a new passing test bears it out. */
  isGuess: boolean;
  /** The rule would match almost any code, so a different error after it is no sign of progress. */
  isLoose: boolean;
  file: string;
  /** The whole file, edited. */
  text: string;
  /** Where the site was. */
  line: number;
  /** The lines of `text` that are new. */
  touchedLines: number[];
  /** Whether a column of `text` is in the new code. */
  touches(place: Place): boolean;
  /** Where a place is once the edit is made. */
  follow(place: Place): Place;
  /** The places in these files that have the same pattern. */
  elsewhere(workspace: Workspace): Place[];
}

export interface Rewriter {
  /** Undefined when no rule both reproduces this fix and could hold in another project. */
  learn(failure: Failure, before: Workspace, after: Workspace): Rewrite | undefined;
  /** The edits that might cure this failure, likeliest first. */
  replays(lessons: readonly Precedent[], failure: Failure, workspace: Workspace): Iterable<Replay>;
}
