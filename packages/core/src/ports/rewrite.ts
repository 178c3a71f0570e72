import * as z from "zod";
import type { Changes } from "../candidate.ts";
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

export interface Place {
  file: string;
  line: number;
}

/** One way of making a rewrite at one place. Only the check can say whether it is right. */
export interface Replay {
  /** Against the workspace that was searched. */
  changes: Changes;
  /** Where the edit is. */
  place: Place;
  /** Where a line of the searched workspace is once the changes are made. */
  lineAfter(place: Place): number;
}

export interface Rewriter {
  /** Undefined when no rule both reproduces this fix and could hold in another project. */
  learn(failure: Failure, before: Workspace, after: Workspace): Rewrite | undefined;
  /** The edits that might cure this failure, likeliest first. Each touches one site, and the imports that it needs. */
  replays(rewrite: Rewrite, failure: Failure, workspace: Workspace): Iterable<Replay>;
  /** Every place in the project that has the pattern which caused this failure. */
  places(rewrite: Rewrite, failure: Failure, workspace: Workspace): Place[];
}
