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

export function holdsWord(text: string | undefined, word: string): boolean {
  const escaped = word.replace(/[^\w]/g, "\\$&");
  return text?.includes(word) === true && new RegExp(`(?<![\\w$])${escaped}(?![\\w$])`).test(text);
}

/** Whether the word could have come from the project, through its code or its settings. */
export function isMentioned(word: string, workspace: Workspace): boolean {
  return workspace.paths.some(
    (path) => !/[.-]lock\b|\.(?:md|rst)$/.test(path) && holdsWord(workspace.read(path), word),
  );
}

/** The first release of a version's series: 3 for 3.1.4, and 0.28 for 0.28.1. What came before may differ from it. */
export function seriesOf(version: string | undefined): string | undefined {
  return /^v?(0\.\d+|\d+)/.exec(version ?? "")?.[1];
}
