import { type Failure, type Language, languageOfFile, type Workspace } from "@reflexion/core";
import { type Block, blocksOf, namesIn, subjectsOf } from "./blocks.ts";

const MOST_FILES = 300;

/** The blocks that the failure's trace runs through. */
export function tracedBlocks({ frames }: Failure, workspace: Workspace): Block[] {
  return frames
    .filter(({ own }) => own)
    .flatMap(({ file, line }) => blocksOf(workspace, file).filter(({ first, last }) => first <= line && line <= last));
}

/** These blocks, and all that they can reach by name in the files that they import. */
export function blocksReached(start: readonly Block[], workspace: Workspace, languages: readonly Language[]): Block[] {
  const bySubject = new Map<string, Block[]>();
  for (const block of filesReached(start, workspace, languages).flatMap((path) => blocksOf(workspace, path))) {
    for (const subject of new Set(subjectsOf(block.lines))) {
      bySubject.set(subject, [...(bySubject.get(subject) ?? []), block]);
    }
  }
  const reached = new Set(start);
  for (const block of reached) {
    for (const name of namesIn(block.lines)) {
      for (const next of bySubject.get(name) ?? []) reached.add(next);
      bySubject.delete(name);
    }
  }
  return [...reached];
}

function filesReached(start: readonly Block[], workspace: Workspace, languages: readonly Language[]): string[] {
  const files = new Set(start.map(({ path }) => path));
  for (const path of files) {
    if (files.size >= MOST_FILES) break;
    for (const imported of languageOfFile(languages, path)?.importsOf(path, workspace) ?? []) files.add(imported);
  }
  return [...files];
}
