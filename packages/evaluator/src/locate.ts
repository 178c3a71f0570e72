import { posix } from "node:path";
import type { Workspace } from "@reflexion/core";

/** Finds a trace's files in a project at `root`, for a command that ran in its folder `cwd`. */
export function locator(workspace: Workspace, root: string, cwd: string): (file: string) => string | undefined {
  return (file) => {
    const readings = [posix.resolve(root, cwd, file), posix.resolve(root, file)];
    return readings.map((path) => posix.relative(root, path)).find((path) => workspace.has(path));
  };
}
