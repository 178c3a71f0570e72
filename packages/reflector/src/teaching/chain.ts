import type { Failure, Workspace } from "@reflexion/core";
import { isLockFile, type Versions } from "./dependencies.ts";
import { changesCode, type Hunk, hunksBetween, wordsGained } from "./hunks.ts";
import { linesOf } from "./passage.ts";
import { type Tie, tiedHunks } from "./ties.ts";

/** One failing state of the files, and what is known of the edit that followed it. */
export interface Stage {
  workspace: Workspace;
  failures: readonly Failure[];
  /** The installed versions of what each failure involves, by fingerprint. */
  libraries: Readonly<Record<string, Versions>>;
  /** What the edit's author said of it. */
  cause?: string;
  advice?: string;
  /** The edit was a lesson's rewrite, so it has nothing new to teach. */
  wasReplayed?: boolean;
  /** The edit waits for a person's word, and so does its lesson. */
  isHeld?: boolean;
  /** For a chain that ends in no pass: whether a test that this failure stopped has passed since. */
  proves?(failure: Failure): boolean;
}

/** Failing states in order, and the one that they led to. */
export interface Chain {
  steps: readonly Stage[];
  passing: Workspace;
  /** Every file that differs between any two of them. */
  paths: readonly string[];
  /** Running the check has shown that every hunk is needed, so none has to be tied to its failure by reading. */
  isPeeled?: boolean;
  /** Each edit was made for the failures before it, with no other work mixed in, as a person's may have. */
  isAimed?: boolean;
}

/** One failure of a chain, and the change that cured it. */
export interface Link extends Tie {
  failure: Failure;
  /** Where it was first seen. */
  seen: Stage;
  /** The step whose edit completed the cure. */
  author: Stage;
  cured: Workspace;
}

export function linksOf(chain: Chain): Link[] {
  const links = new Map<string, Link>();
  for (const seen of chain.steps.filter(({ wasReplayed }) => !wasReplayed)) {
    for (const failure of seen.failures) {
      if (!links.has(failure.fingerprint) && seen.proves?.(failure) !== false)
        links.set(failure.fingerprint, linkOf(failure, seen, chain));
    }
  }
  const all = [...links.values()];
  return all.filter((link, index) => !link.author.wasReplayed && !isDetour(link, all.slice(0, index)));
}

function linkOf(failure: Failure, seen: Stage, chain: Chain): Link {
  const { steps, passing } = chain;
  const shows = ({ failures }: Stage) => failures.some(({ fingerprint }) => fingerprint === failure.fingerprint);
  const paths = chain.paths.filter((path) => !isLockFile(path));
  const linkTo = (cured: Workspace): Link => {
    const hunks = hunksBetween(seen.workspace, cured, paths);
    const tie = { ...tiedHunks(hunks, failure, seen.workspace), ...(chain.isPeeled && { hunks }) };
    const author = steps.findLast((step) => shows(step) || !holds(step.workspace, tie.hunks, cured)) ?? seen;
    return { ...tie, failure, seen, author, cured };
  };
  // The edit after which an error vanished may only have hidden it behind another. Then it did not last.
  const last = steps.findLastIndex(shows);
  const next = steps[last + 1];
  const own = next && linkTo(next.workspace);
  const link = own?.isDirect && holds(passing, own.hunks, own.cured) ? own : linkTo(passing);
  if (link.hunks.length > 0 || !chain.isAimed) return link;

  // No name leads from a test to code that it reaches through data or a registry. The edit that ended it is its cure.
  const [author = seen, cured] = [steps[last], next?.workspace ?? passing];
  const hunks = hunksBetween(author.workspace, cured, paths).filter(changesCode);
  return holds(passing, hunks, cured) ? { ...link, hunks, seen: author, author, cured } : link;
}

/** Whether these files have the hunks in them, as `cured` does. */
function holds(workspace: Workspace, hunks: readonly Hunk[], cured: Workspace): boolean {
  return hunks.every(({ path, old, now }) => {
    const [lines, curedLines] = [linesOf(workspace, path), linesOf(cured, path)];
    const isGone = (line: string) => countOf(line, lines) <= countOf(line, curedLines);
    return now.code.every((line) => lines.includes(line)) && old.code.every(isGone);
  });
}

/** An error that came only of a wrong guess at an earlier one. The earlier one's lesson already has the right line. */
function isDetour(link: Link, earlier: readonly Link[]): boolean {
  return link.hunks.some(({ path, added, old, now }) => {
    const lost = wordsGained(old, now);
    const endsAlike = (hunk: Hunk) => hunk.path === path && hunk.added.join("") === added.join("");
    const wasGuessed = (hunk: Hunk) => wordsGained(old, hunk.old).some((word) => lost.includes(word));
    return earlier.some(({ hunks }) => hunks.some((hunk) => endsAlike(hunk) && wasGuessed(hunk)));
  });
}

function countOf(line: string, lines: readonly string[]): number {
  return lines.filter((other) => other === line).length;
}
