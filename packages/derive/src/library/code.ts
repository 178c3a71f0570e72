// What the project's code takes from outside, and how it calls that.

import type { Binding, Node, SourceFile } from "@reflexion/core";
import { isInImport, isSamePath, pathsOf, startsWith, usesOf } from "@reflexion/syntax";

/** An outside name as far as the code spells it out: `np.linalg.norm`, and not only `np`. */
export interface Taken {
  path: string[];
  /** The whole name, or its entry in an import. */
  node: Node;
}

export function isOutside({ module, node: { source } }: Binding): boolean {
  return source.project.filesOf(module, source) === undefined;
}

export function takenBy(file: SourceFile): Taken[] {
  return file.bindings.filter(isOutside).flatMap((binding) => {
    const names = binding.local === "*" ? [] : usesOf(binding).map(wholeNameAt);
    const used = names.flatMap((node) => pathsOf(node).map((path) => ({ path, node })));
    return [{ path: binding.loads, node: binding.node }, ...used];
  });
}

/** What the file takes from this name in turn, as `b` in `name.b`. */
export function membersOf(path: readonly string[], file: SourceFile): string[] {
  const under = takenBy(file).filter((taken) => startsWith(taken.path, path));
  return [...new Set(under.flatMap((taken) => taken.path[path.length] ?? []))];
}

/** Where the file uses this very name, outside its imports. */
export function usesOfPath(path: readonly string[], file: SourceFile): Node[] {
  const isIt = (node: Node) => pathsOf(node).some((found) => isSamePath(found, path));
  const under = takenBy(file).filter((taken) => startsWith(taken.path, path) && !isInImport(taken.node));
  return [...new Set(under.flatMap(({ node }) => [...node.walk()].find(isIt) ?? []))];
}

/** The name that this word ends: `a.b` for its `b`, and a variable for itself. */
export function nameEndingAt(word: Node): Node {
  return word.isLabel && word.parent?.is("members") ? word.parent : word;
}

export function callOf(callee: Node): Node | undefined {
  const next = callee.siblings[callee.index + 1];
  return next?.is("arguments") ? callee.parent : undefined;
}

export function argumentListOf(call: Node): Node | undefined {
  return call.children.find((child) => child.is("arguments"));
}

/** What a keyword is passed to. It may stand among the arguments, or in a record of options that does. */
export function calleeOf(label: Node): Node | undefined {
  if (!label.isLabel || !label.parent?.is("keywords")) return undefined;
  const list = label.lineage.slice(2, 4).find((node) => node.is("arguments"));
  return list?.siblings[list.index - 1];
}

function wholeNameAt(node: Node): Node {
  return node.index === 0 && node.parent?.is("members") ? wholeNameAt(node.parent) : node;
}
