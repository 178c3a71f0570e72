import type { Workspace } from "@reflexion/core";
import { codebaseOf, type Definition, definitionsOf, dialectOf } from "@reflexion/syntax";
import { type Unit, unitOf } from "./units.ts";

/** A name that more files hold than this is looked for only in the first of them. */
const MOST_HOLDERS = 12;

/** The definitions of these names in these files. A file is parsed only if it holds one of them. */
export function definitionsNamed(
  names: readonly string[],
  paths: Iterable<string>,
  workspace: Workspace,
  isWanted: (definition: Definition) => boolean = () => true,
): Unit[] {
  const wanted = new Set(names);
  return [...paths].flatMap((path) => {
    const text = workspace.read(path) ?? "";
    const file = names.some((name) => text.includes(name)) ? codebaseOf(workspace).source(path) : undefined;
    const defined = file ? definitionsOf(file).filter((each) => wanted.has(each.name) && isWanted(each)) : [];
    return defined.map((definition) => unitOf(path, definition));
  });
}

/** The source files that hold one of these names, among the first `most`. Those that are named after one come first. */
export function filesHolding(names: readonly string[], workspace: Workspace, most: number): string[] {
  if (names.length === 0) return [];
  const namesake = new RegExp(names.map((name) => name.replace(/\W|_/g, ".?")).join("|"), "i");
  const namesakes = workspace.paths.filter((path) => namesake.test(path));
  const holders = new Map(names.map((name) => [name, 0]));
  const found: string[] = [];
  let left = most;
  for (const path of new Set([...namesakes.slice(0, most), ...workspace.paths.slice(0, most * 2)])) {
    if (!dialectOf(path)) continue;
    if (left-- === 0) break;
    const text = workspace.read(path) ?? "";
    const held = [...holders].filter(([name, count]) => count < MOST_HOLDERS && text.includes(name));
    for (const [name, count] of held) holders.set(name, count + 1);
    if (held.length > 0) found.push(path);
  }
  return found;
}
