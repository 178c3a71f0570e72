import type { Failure } from "../failure.ts";
import type { Recollection } from "../lesson.ts";

/** Asks the vault about a failure in the current project. */
export type Recall = (failure: Failure) => Recollection;
