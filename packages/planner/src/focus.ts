import { posix } from "node:path";
import { type Failure, type Focus, type Language, languageOfFile, type Workspace } from "@reflexion/core";
import { linesNaming, tellingNames } from "./names.ts";

export interface Leads {
  failures: readonly Failure[];
  /** Files that an earlier reply changed, or needed to see. */
  wanted: readonly string[];
  /** Files that the job itself names. A command can name many, so they come after the trace. */
  named: readonly string[];
}

const IMPORT_DEPTH = 3;
const MOST_FILES = 24;
/** A project with no more files than this is offered whole, after the files that the leads point at. */
const SMALL_PROJECT = 12;
const SETTINGS = /^(?:package\.json|pyproject\.toml|tsconfig\.json|go\.mod|Cargo\.toml|requirements\.txt|Makefile)$/;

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
  const imported = importClosure([...focus.keys()], workspace, languages);
  const sources = workspace.paths.filter((path) => languageOfFile(languages, path));
  const nearby = new Set([...focus.keys(), ...imported]);
  for (const { path, lines } of linesNaming(names, { nearby, sources }, workspace, languages)) add(path, lines);
  for (const path of imported) add(path);

  const settings = workspace.paths.filter((path) => SETTINGS.test(posix.basename(path)));
  const isSmall = sources.length + settings.length <= SMALL_PROJECT;
  for (const path of isSmall ? [...sources, ...settings] : settings.filter((file) => !file.includes("/"))) add(path);

  return [...focus].slice(0, MOST_FILES).map(([path, lines]) => ({ path, lines: [...lines] }));
}

/** What these files import, nearest first. */
function importClosure(start: readonly string[], workspace: Workspace, languages: readonly Language[]): string[] {
  const seen = new Set(start);
  let frontier = start;
  for (let depth = 0; depth < IMPORT_DEPTH && seen.size < MOST_FILES * 4; depth++) {
    const imports = frontier.flatMap((path) => languageOfFile(languages, path)?.importsOf(path, workspace) ?? []);
    frontier = [...new Set(imports)].filter((path) => !seen.has(path));
    for (const path of frontier) seen.add(path);
  }
  return [...seen].slice(start.length);
}
