import { createHash } from "node:crypto";
import {
  type Changes,
  type Edit,
  type Failure,
  type Files,
  filesWith,
  type Proposing,
  type Siblings,
  type Situation,
  type Source,
  type Verdict,
  type Workspace,
} from "@reflexion/core";
import { type Comparison, compare } from "@reflexion/evaluator";
import type { Allowance } from "./allowance.ts";

export type Found = Edit & { foundBy: Source };

/** An edit as it was made: at its site, and perhaps at others too. */
export interface Move {
  edit: Found;
  failure: Failure;
  before: Workspace;
  changes: Changes;
  gone: readonly string[];
}

/** Files that were executed, and how they came about. */
export interface Trial {
  files: Files;
  verdict: Verdict;
  /** Absent for the files that the search set out from. */
  last?: { move: Move; from: Trial; isIdle: boolean };
}

/** What a search works with. The allowance and the records last for the whole run. */
export interface Search extends Pick<Situation, "guard" | "gone" | "kinds"> {
  sources: readonly Source[];
  siblings?: Siblings;
  allowance: Allowance;
  /** Digests of the files that have been executed. */
  executed: Set<string>;
  /** The failures on which every edit of some kinds has been tried. */
  exhausted: Set<string>;
  /** Every move that was executed. */
  tried: Move[];
  /** The edits that were of no use, by the fingerprint of their failure. They are not tried again when other files change. */
  missed: Map<string, Set<string>>;
  /** How many edits were executed for each failure, by its fingerprint. */
  triedFor: Map<string, number>;
  /** Why a sure edit could not be made, by the fingerprint of its failure. */
  objections: Map<string, { path: string; objection: string }>;
  signal?: AbortSignal;
}

export type Outcome = Comparison & { trial: Trial };

/** Has the move executed. Undefined if it was refused, or these very files have been executed before. */
export async function* tryMove(move: Move, from: Trial, search: Search): Proposing<Outcome | undefined> {
  const files = filesWith(from.files, move.changes);
  const digest = createHash("sha256")
    .update(JSON.stringify(Object.entries(files.changes).sort()))
    .digest("hex");
  if (search.executed.has(digest)) return undefined;
  search.executed.add(digest);

  yield { kind: "news", event: { type: "working", role: "executor", activity: activityOf(move) } };
  const startedAt = performance.now();
  const verdict = yield { kind: "trial", changes: files.changes, gone: [...goneIn(from, search), ...move.gone] };
  if (!verdict) return undefined;

  const revision = { before: from.files.workspace, after: files.workspace, paths: Object.keys(move.changes) };
  const comparison = compare(from.verdict, verdict, revision);
  search.tried.push(move);
  search.allowance.spend(performance.now() - startedAt, comparison.progress === "gained");
  return { ...comparison, trial: { files, verdict, last: { move, from, isIdle: comparison.progress === "same" } } };
}

/** The trials that led to this one, first to last, without the files that the search set out from. */
export function trailOf(trial: Trial): Required<Trial>[] {
  const { last } = trial;
  return last ? [...trailOf(last.from), { ...trial, last }] : [];
}

export function goneIn(trial: Trial, search: Search): string[] {
  return [...search.gone, ...trailOf(trial).flatMap(({ last }) => last.move.gone)];
}

const WHOSE = {
  model: "the earlier fix",
  lesson: "a lesson",
  library: "the library's word",
  toolchain: "the toolchain's fix",
};

function activityOf({ edit: { origin, place }, changes }: Move): string {
  const others = Object.keys(changes).length - 1;
  const more = others === 1 ? " and in one more file" : ` and in ${others} more files`;
  return `trying ${WHOSE[origin.source]} at ${place.file}:${place.line}${others > 0 ? more : ""}`;
}
