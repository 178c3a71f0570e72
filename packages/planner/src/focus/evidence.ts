import type { Failure, Raised, Workspace } from "@reflexion/core";
import type { Suspicion } from "./spectrum.ts";
import type { Unit } from "./units.ts";

export interface Evidence {
  workspace: Workspace;
  /** Only the first few, since one is mended at a time. */
  failures: readonly Failure[];
  /** The failing tests' own code. */
  tests: readonly Unit[];
  /** The files that those reach. */
  nearby: readonly string[];
  /** Empty if nothing was traced. */
  suspicion: Suspicion;
  swallowed: readonly Raised[];
  /** Whatever else has been said about the failure. */
  prose: string;
  isProtected(path: string): boolean;
}

/** What each kind of evidence is worth at its strongest. */
export const WORTH = {
  frame: 1.2,
  swallowed: 0.6,
  spectrum: 1,
  ran: 0.3,
  quoted: 1,
  called: 0.4,
  words: 0.4,
  title: 0.4,
  namesake: 0.4,
  /** As a share of the score of the function that uses it. */
  used: 0.75,
};

/** The most files that one kind of evidence may have parsed. */
export const MOST_PARSED = 40;
