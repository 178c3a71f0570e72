import { posix } from "node:path";
import type { SourceFile, Workspace } from "@reflexion/core";
import { codebaseOf } from "./codebase.ts";
import { dialectOf } from "./dialects.ts";

/** The project's files that this one imports, or sees without an import. */
export function filesImportedBy(path: string, workspace: Workspace): string[] {
  const file = codebaseOf(workspace).source(path);
  if (!file) return [];
  const modules = new Set([
    ...(file.dialect.imports.alsoLoads?.(file) ?? []),
    ...file.bindings.map(({ module }) => module),
  ]);
  const imported = [...modules].flatMap((module) => file.project.filesOf(module, file) ?? []);
  return [...new Set([...neighboursOf(file), ...imported])].filter((other) => other !== path);
}

/** These files and all that they import, nearest first, until there are `most`. */
export function filesReachedFrom(start: readonly string[], workspace: Workspace, most: number): string[] {
  const reached = new Set(start);
  for (const path of reached) {
    if (reached.size >= most) break;
    for (const imported of filesImportedBy(path, workspace)) reached.add(imported);
  }
  return [...reached];
}

function neighboursOf({ path, dialect, project }: SourceFile): string[] {
  if (!dialect.sharesFolder) return [];
  const folder = posix.dirname(path);
  return project.workspace.paths.filter((other) => posix.dirname(other) === folder && dialectOf(other) === dialect);
}
