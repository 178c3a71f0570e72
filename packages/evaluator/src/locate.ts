import { posix } from "node:path";
import type { Workspace } from "@reflexion/core";

/** Finds a trace's files in a project at `root`, for a command that ran in its folder `cwd`. */
export function locator(workspace: Workspace, root: string, cwd: string): (file: string) => string | undefined {
  return (file) => {
    const readings = [posix.resolve(root, cwd, file), posix.resolve(root, file)];
    const exact = readings.map((path) => posix.relative(root, path)).find((path) => workspace.has(path));
    if (exact !== undefined || posix.isAbsolute(file)) return exact;
    // A runner that went into one package prints paths from there, and Go prints a test's bare name.
    const ending = `/${posix.normalize(file)}`;
    const matches = workspace.paths.filter((path) => path.endsWith(ending));
    return matches.length === 1 ? matches[0] : undefined;
  };
}
