import type { Failure } from "../failure.ts";
import type { Recollection } from "../lesson.ts";
import type { Rewrite } from "./rewrite.ts";

/** Asks the vault about a failure in the current project. */
export type Recall = (failure: Failure) => Recollection;

/** A trusted lesson's rewrite. One that is only `near` the failure may be tried, and is never shown as advice. */
export interface Replayable {
  id: string;
  rewrite: Rewrite;
  /** The one that the lesson was learned from. */
  failure: Failure;
  near: boolean;
}
