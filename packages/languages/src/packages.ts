import { posix } from "node:path";
import type { Workspace } from "@reflexion/core";

/** Whether the name is one of these with a single slip: a letter added, dropped, changed or swapped. */
export function isSlipOf(name: string, known: Iterable<string>): boolean {
  return name.length > 3 && [...known].some((other) => other !== name && isOneEditApart(name, other));
}

function isOneEditApart(first: string, second: string): boolean {
  if (first.toLowerCase() === second.toLowerCase()) return true;
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  const [a, b] = [first.slice(shared), second.slice(shared)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

/** The names of the project's source files, without their endings, and of the folders that hold them. */
export function moduleNames(workspace: Workspace, source: RegExp): Set<string> {
  const paths = workspace.paths.filter((path) => source.test(path));
  return new Set(paths.flatMap((path) => path.replace(source, "").split("/")));
}

export function filesNamed(workspace: Workspace, name: RegExp): string[] {
  return workspace.paths.filter((path) => name.test(posix.basename(path)));
}
