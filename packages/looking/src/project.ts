// Answers from the candidate's files. The workspace holds nothing that a model may not see, and nothing else is read.

import { posix } from "node:path";
import { safeLines, type Workspace } from "@reflexion/core";
import { codebaseOf, type Definition, dialectOf } from "@reflexion/syntax";
import { type Found, type Hide, listing, oneLine, type Page } from "./found.ts";
import { definitionsNamed } from "./names.ts";

const MOST_FILES = 200;
const MOST_MATCHES = 100;
const MOST_IN_A_FILE = 20;
/** On each side of a match, in a line that is too long to show. */
const CONTEXT = 100;

/** The files that a path may mean: itself, or else those that end in it. */
export function filesAt(path: string, workspace: Workspace): string[] {
  return workspace.has(path) ? [path] : workspace.paths.filter((other) => other.endsWith(`/${path}`));
}

/** The files of a module with this dotted name. */
export function modulesAt(parts: readonly string[], workspace: Workspace): string[] {
  const stemOf = (path: string) => `/${path.slice(0, path.length - posix.extname(path).length)}`;
  const code = codebaseOf(workspace);
  return workspace.paths.filter((path) => stemOf(path).endsWith(`/${parts.join("/")}`) && code.source(path));
}

/** Undefined for a file that is binary, huge or a link. */
export function pageAt(path: string, workspace: Workspace): Page | undefined {
  const text = workspace.read(path);
  return text === undefined ? undefined : { path, text, source: codebaseOf(workspace).source(path) };
}

/** All that is under a folder, or if that is too much, what is directly in it. */
export function folderAt(folder: string, workspace: Workspace): Found | undefined {
  const prefix = folder === "." ? "" : `${folder}/`;
  const paths = workspace.paths.filter((path) => path.startsWith(prefix));
  if (paths.length === 0) return undefined;
  const entryOf = (path: string) => path.slice(0, path.indexOf("/", prefix.length) + 1 || undefined);
  const entries = paths.length > MOST_FILES ? [...new Set(paths.map(entryOf))] : paths;
  return listing(
    `${folder}/ holds ${paths.length} file${paths.length > 1 ? "s" : ""}`,
    entries.toSorted(),
    (shown) => `(and ${entries.length - shown} more)`,
  );
}

export function definitionsIn(parts: readonly string[], workspace: Workspace): Definition[] {
  return definitionsNamed(parts, codebaseOf(workspace).sourcesWith(parts.at(-1) ?? "", undefined, MOST_FILES));
}

/** What a name stands for outside the project, where a file imports its first part: `np.mean` is `numpy.mean`. */
export function importedAs([first = "", ...rest]: readonly string[], workspace: Workspace): string[] | undefined {
  const code = codebaseOf(workspace);
  for (const file of code.sourcesWith(first, undefined, MOST_FILES)) {
    const binding = file.bindings.find(({ local, module }) => local === first && !code.filesOf(module, file));
    if (binding) return [...binding.path, ...rest];
  }
  return undefined;
}

export function find(wanted: string, workspace: Workspace, hide: Hide): Found {
  const holders = workspace.paths.filter((path) => workspace.read(path)?.includes(wanted));
  // Code comes before documents and data.
  const isCode = (path: string) => Number(dialectOf(path) !== undefined);
  const searched = holders.toSorted((a, b) => isCode(b) - isCode(a)).slice(0, MOST_MATCHES);
  const byFile = searched.map((path) => matchesIn(path, safeLines(workspace.read(path) ?? "", hide), wanted));
  const count = byFile.flat().length;
  if (count === 0) return oneLine("No line of the project holds that. The text is matched exactly, and is no pattern.");

  const lines = byFile.flatMap((matches) => (count > MOST_MATCHES ? matches.slice(0, MOST_IN_A_FILE) : matches));
  const files = byFile.filter((matches) => matches.length > 0).length;
  const isCut = count > MOST_MATCHES || holders.length > searched.length;
  const summary = `${count} line${count > 1 ? "s" : ""} in ${files} file${files > 1 ? "s" : ""}`;
  const onRest = () => "There are more. Ask for a longer text.";
  return listing(isCut ? `${summary}, or more. Some of them` : summary, lines.slice(0, MOST_MATCHES), onRest);
}

function matchesIn(path: string, lines: readonly string[], wanted: string): string[] {
  return lines.flatMap((line, index) => {
    const at = line.indexOf(wanted);
    return at < 0
      ? []
      : [`${path}:${index + 1}: ${line.slice(Math.max(0, at - CONTEXT), at + wanted.length + CONTEXT)}`];
  });
}
