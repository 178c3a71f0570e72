import type { Workspace } from "@reflexion/core";

const found = new WeakMap<Workspace, Map<string, string[]>>();

/** The files of this name. Every import asks, so a workspace is searched once. */
export function manifestsIn(workspace: Workspace, name: string): string[] {
  const byName = found.get(workspace) ?? new Map<string, string[]>();
  const paths = byName.get(name) ?? workspace.paths.filter((path) => `/${path}`.endsWith(`/${name}`));
  found.set(workspace, byName.set(name, paths));
  return paths;
}
