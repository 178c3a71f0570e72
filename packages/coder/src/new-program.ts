// Which of the files that were written for a new program belong to it.

import { posix } from "node:path";
import { type Brief, type Changes, type Files, withChanges } from "@reflexion/core";
import { filesReachedFrom } from "@reflexion/syntax";

type Task = Pick<Brief, "goal" | "background" | "workspace" | "guard" | "target">;

const MOST_FILES = 500;

/** A model often gives its one file a name of its own. Unless something asked for that name, it is the program. */
export function underItsName(changes: Changes, task: Task): Changes {
  const { target, workspace } = task;
  const [only, ...others] = Object.entries(changes);
  if (!target || !only || others.length > 0) return changes;
  const [path, text] = only;
  const isFirst = !workspace.has(target) && !workspace.has(path);
  const isAlike = posix.extname(path) === posix.extname(target) && !task.guard.isProtected(path);
  return isFirst && isAlike && !isAskedFor(path, task) && !usedIn(changes, task).has(path)
    ? { [target]: text }
    : changes;
}

/** Without the notes and trials that an agent leaves beside the program. */
export function withoutScraps(changes: Changes, task: Task): Changes {
  const used = usedIn(changes, task);
  const packages = [...used].filter((path) => path.includes("/")).map((path) => `${path.split("/", 1)[0]}/`);
  const belongs = (path: string) => used.has(path) || packages.some((folder) => path.startsWith(folder));
  return Object.fromEntries(Object.entries(changes).filter(([path]) => belongs(path) && !task.guard.isProtected(path)));
}

/** A package may have no file by the program's name. Its main one is then its longest file of code. */
export function mainCodeOf({ changes, workspace }: Files, target: string): string {
  const code = Object.keys(changes).filter((path) => posix.extname(path) === posix.extname(target));
  const [longest = ""] = code.map((path) => workspace.read(path) ?? "").sort((a, b) => b.length - a.length);
  return workspace.read(target) ?? longest;
}

/** The files that the task or the check names, and all that those import. */
function usedIn(changes: Changes, task: Task): Set<string> {
  const named = Object.keys(changes).filter((path) => path === task.target || isAskedFor(path, task));
  return new Set(
    filesReachedFrom([...named, ...task.workspace.paths], withChanges(task.workspace, changes), MOST_FILES),
  );
}

function isAskedFor(path: string, { goal, background, workspace }: Task): boolean {
  const asModule = `-m ${path.split(/[/.]/, 1)[0]}`;
  const texts = [goal, background, ...workspace.paths.map((other) => workspace.read(other) ?? "")];
  return texts.some((text) => text.includes(path) || text.includes(asModule));
}
