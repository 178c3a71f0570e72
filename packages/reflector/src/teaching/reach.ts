import type { Failure, Node, Workspace } from "@reflexion/core";
import { codebaseOf, filesReachedFrom, isInImport, namesDeclaredBy } from "@reflexion/syntax";
import { wordsOf } from "./passage.ts";

const MOST_FILES = 300;

/** The top-level statements that the failure's trace runs through. */
export function tracedBlocks({ frames }: Failure, workspace: Workspace): Node[] {
  return frames
    .filter(({ own }) => own)
    .flatMap(({ file, line }) =>
      blocksOf(workspace, file).filter((block) => block.line <= line && line <= block.lastLine),
    );
}

/** These blocks, and all that they can reach by name in the files that they import. */
export function blocksReached(start: readonly Node[], workspace: Workspace): Node[] {
  const files = filesReachedFrom(
    start.map(({ source }) => source.path),
    workspace,
    MOST_FILES,
  );
  const bySubject = new Map<string, Node[]>();
  for (const block of files.flatMap((path) => blocksOf(workspace, path))) {
    for (const subject of new Set(subjectsOf(block)))
      bySubject.set(subject, [...(bySubject.get(subject) ?? []), block]);
  }

  const reached = new Set(start);
  for (const block of reached) {
    for (const name of wordsOf(block.leaves())) {
      for (const next of bySubject.get(name) ?? []) reached.add(next);
      bySubject.delete(name);
    }
  }
  return [...reached];
}

function blocksOf(workspace: Workspace, path: string): Node[] {
  return codebaseOf(workspace).source(path)?.root.items ?? [];
}

/** The names that a statement brings in, defines or works on. A condition around definitions is about all of them. */
function subjectsOf(statement: Node): string[] {
  const declared = isInImport(statement) ? [] : namesDeclaredBy(statement);
  if (declared.length > 0) return declared;
  const head = statement.head();
  const inner = head.filter((node) => node.is("blocks")).flatMap(({ items }) => items);
  return [...wordsOf(head.filter(({ isLeaf }) => isLeaf)), ...inner.flatMap(subjectsOf)];
}
