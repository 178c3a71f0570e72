import { posix } from "node:path";
import { type Failure, type Focus, type Language, languageOfFile, type Workspace } from "@reflexion/core";
import { manifestKindOf } from "@reflexion/languages";
import { filesReachedFrom } from "@reflexion/syntax";
import { linesNaming, tellingNames } from "./names.ts";

export interface Leads {
  failures: readonly Failure[];
  /** Files that an earlier reply changed, or needed to see. */
  wanted: readonly string[];
  /** Files that the job itself names. A command can name many, so they come after the trace. */
  named: readonly string[];
}

const MOST_FILES = 24;
/** A project with no more files than this is offered whole, after the files that the leads point at. */
const SMALL_PROJECT = 12;

/** The files that matter, most important first: the trace, then what the error names, then what the tests import. */
export function findFocus(workspace: Workspace, leads: Leads, languages: readonly Language[]): Focus[] {
  const focus = new Map<string, Set<number>>();
  const add = (path: string, lines: readonly number[] = []) => {
    if (workspace.read(path) !== undefined) focus.set(path, new Set([...(focus.get(path) ?? []), ...lines]));
  };

  for (const path of leads.wanted) add(path);
  for (const failure of leads.failures.slice(0, 3)) {
    for (const frame of failure.frames.toReversed()) {
      if (frame.own) add(frame.file, [frame.line]);
    }
  }
  for (const path of leads.named) add(path);

  const names = tellingNames(leads.failures, workspace);
  const imported = filesReachedFrom([...focus.keys()], workspace, MOST_FILES * 2);
  const sources = workspace.paths.filter((path) => languageOfFile(languages, path));
  const nearby = new Set([...focus.keys(), ...imported]);
  for (const { path, lines } of linesNaming(names, { nearby, sources }, workspace)) add(path, lines);
  for (const path of imported) add(path);

  const settings = workspace.paths.filter(
    (path) => ["lists", "settings"].includes(manifestKindOf(path) ?? "") || posix.basename(path) === "Makefile",
  );
  const isSmall = sources.length + settings.length <= SMALL_PROJECT;
  for (const path of isSmall ? [...sources, ...settings] : settings.filter((file) => !file.includes("/"))) add(path);

  return [...focus].slice(0, MOST_FILES).map(([path, lines]) => ({ path, lines: [...lines] }));
}
