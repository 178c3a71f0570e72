import type { Changes } from "../candidate.ts";

/** A read-only view of a project's files. Paths are relative to its root, with forward slashes. */
export interface Workspace {
  readonly paths: readonly string[];
  has(path: string): boolean;
  /** The text, with LF line endings and no BOM. Undefined for a file that is absent, binary or a link. */
  read(path: string): string | undefined;
}

/** The workspace as it would be with these changes made. */
export function withChanges(workspace: Workspace, changes: Changes): Workspace {
  const isChanged = (path: string) => Object.hasOwn(changes, path);
  const has = (path: string) => (isChanged(path) ? changes[path] !== null : workspace.has(path));
  function list(): readonly string[] {
    const addedOrRemoved = Object.keys(changes).filter((path) => has(path) !== workspace.has(path));
    return addedOrRemoved.length === 0 ? workspace.paths : [...workspace.paths, ...addedOrRemoved].filter(has);
  }
  let paths: readonly string[] | undefined;
  return {
    // Most views are never listed, and most changes add and remove no file.
    get paths() {
      paths ??= list();
      return paths;
    },
    has,
    read: (path) => (isChanged(path) ? (changes[path] ?? undefined) : workspace.read(path)),
  };
}

/** A workspace that holds just these files. */
export function workspaceOf(files: Readonly<Record<string, string>>): Workspace {
  return withChanges({ paths: [], has: () => false, read: () => undefined }, files);
}

/** A project's files on both sides of a change. */
export interface Revision {
  before: Workspace;
  after: Workspace;
  /** The files that may differ. Without it every file is compared, which is slow in a large project. */
  paths?: readonly string[];
}

/** A file worth reading. With no passages it is only background. */
export interface Focus {
  path: string;
  passages?: Passage[];
}

/** A function, or some other stretch of a file that is best read whole. */
export interface Passage {
  first: number;
  last: number;
  /** The lines to keep if it cannot be shown whole, most telling first. */
  lines: number[];
  /** Its lines that no failing test ran, which are the first to be left out. */
  idle?: number[];
  /** Its place among the passages of all the files, from 0. */
  rank: number;
  /** Somebody asked for it, so it is shown even if others have to shrink. */
  isAskedFor?: boolean;
}

/** Draws the line between code and tests. */
export interface Guard {
  /** Whether the file is one that the coder may not change at all. */
  isProtected(path: string): boolean;
  isTest(path: string): boolean;
  /**
   * Why this change may not be made, or undefined if it may. Null text deletes the file. `gone` are the outside names
   * that are known to be gone: a test may be migrated from those. `others` are the files that change with it.
   */
  objection(path: string, text: string | null, gone?: readonly string[], others?: Changes): string | undefined;
}

export interface Place {
  file: string;
  line: number;
  column?: number;
}
