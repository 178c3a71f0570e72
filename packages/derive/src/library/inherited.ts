import type { Changes, Node, Workspace } from "@reflexion/core";
import { codebaseOf, declarationsIn, isGuarded, isSamePath } from "@reflexion/syntax";
import { basesBehind } from "./ancestry.ts";

const MOST_FILES = 1000;

/**
 * Renames a member wherever a class asks itself for it and has the same outside ancestors as at `mended`.
 * That is as certain as an import, unless the project has a member of that name of its own.
 */
export function renameInherited(mended: Node, name: string, workspace: Workspace): Changes {
  const bases = basesBehind(mended);
  const files =
    bases.length > 0 ? codebaseOf(workspace).sourcesWith(mended.text, mended.source.dialect, MOST_FILES) : [];
  if (files.some((file) => declarationsIn(file, mended.text).length > 0)) return {};
  const isLike = (leaf: Node) => {
    const own = isGuarded(leaf) ? [] : basesBehind(leaf);
    return own.length > 0 && own.every((base) => bases.some((other) => isSamePath(base, other)));
  };
  const renamed = files.flatMap((file) => {
    const sites = file.leavesWith(mended.text).filter(isLike);
    const text = sites.reduceRight(
      (sofar, { start, end }) => sofar.slice(0, start) + name + sofar.slice(end),
      file.text,
    );
    return sites.length > 0 ? [[file.path, text] as const] : [];
  });
  return Object.fromEntries(renamed);
}
