import type { Failure, Language, Workspace } from "@reflexion/core";
import { isLockFile, type Versions } from "./dependencies.ts";
import { hunksBetween, linesOf } from "./hunks.ts";
import { type Tie, tiedHunks } from "./ties.ts";

/** One failing state of the files, and what is known of the edit that followed it. */
export interface Step {
  workspace: Workspace;
  failures: readonly Failure[];
  /** The installed versions of what each failure involves, by fingerprint. */
  libraries: Readonly<Record<string, Versions>>;
  /** What the edit's author said of it. */
  cause?: string;
  advice?: string;
  /** The edit was a lesson's rewrite, so it has nothing new to teach. */
  wasReplayed?: boolean;
}

/** Failing states in order, and the one that passed. */
export interface Chain {
  steps: readonly Step[];
  passing: Workspace;
  /** Every file that differs between any two of them. */
  paths: readonly string[];
}

/** One failure of a chain, and the change that cured it. */
export interface Link extends Tie {
  failure: Failure;
  /** Where it was first seen, and where last. */
  seen: Step;
  lastSeen: Step;
  cured: Workspace;
}

export function linksOf(chain: Chain, languages: readonly Language[]): Link[] {
  const links = new Map<string, Link>();
  for (const seen of chain.steps.filter(({ wasReplayed }) => !wasReplayed)) {
    for (const failure of seen.failures) {
      if (!links.has(failure.fingerprint)) links.set(failure.fingerprint, linkOf(failure, seen, chain, languages));
    }
  }
  return [...links.values()].filter(({ lastSeen }) => !lastSeen.wasReplayed);
}

function linkOf(failure: Failure, seen: Step, chain: Chain, languages: readonly Language[]): Link {
  const { steps, passing } = chain;
  const last = steps.findLastIndex(({ failures }) =>
    failures.some((other) => other.fingerprint === failure.fingerprint),
  );
  const paths = chain.paths.filter((path) => !isLockFile(path));
  const linkTo = (cured: Workspace): Link => {
    const hunks = hunksBetween(seen.workspace, cured, paths);
    const tie = tiedHunks(hunks, { failure, workspace: seen.workspace, languages });
    return { ...tie, failure, seen, lastSeen: steps[last] ?? seen, cured };
  };
  // The edit after which an error vanished may only have hidden it behind another. Then it did not last.
  const next = steps[last + 1];
  const own = next && linkTo(next.workspace);
  return own?.isDirect && lasted(own, passing) ? own : linkTo(passing);
}

function lasted({ hunks, cured }: Link, passing: Workspace): boolean {
  const count = (workspace: Workspace, path: string, line: string) =>
    linesOf(workspace, path).filter((other) => other === line).length;
  return hunks.every(
    ({ path, removed, added }) =>
      added.every((line) => count(passing, path, line) > 0) &&
      removed.every((line) => line.trim() === "" || count(passing, path, line) <= count(cured, path, line)),
  );
}
