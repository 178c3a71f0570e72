import type { Binding, Changes, Missing, SourceFile, Sweep } from "@reflexion/core";
import { codebaseOf, isGuarded } from "@reflexion/syntax";
import { moveImports } from "../replay/move.ts";
import { importsOnlyIn, type Mended, seenFrom } from "./mended.ts";

/**
 * For a fix that pointed a failing import somewhere else: the same for every import of that thing, which fails alike.
 * Unlike a lesson's rule it may name the project's own modules.
 */
export function sameImport({ before, after, line }: Mended, { kind, name }: Missing): Sweep | undefined {
  const isBlamed = ({ node: { statement }, member }: Binding) =>
    statement.line <= line && line <= statement.lastLine && (kind === "module" || member === name);
  const lost = importsOnlyIn(before, after).filter(isBlamed);
  const gained = importsOnlyIn(after, before);
  const pairs = lost.flatMap((old) => {
    const isOnlyChange = lost.length === 1 && gained.length === 1;
    const heir = gained.find(({ local }) => local === old.local || isOnlyChange);
    return heir ? [{ old, heir }] : [];
  });
  if (pairs.length === 0) return undefined;

  return (workspace, paths = workspace.paths): Changes => {
    const holders = paths.filter((path) => pairs.some(({ old }) => workspace.read(path)?.includes(wordOf(old))));
    const sources = holders.flatMap((path) => codebaseOf(workspace).source(path) ?? []);
    const changed = sources.flatMap((source) => {
      const moved = pairs.reduce((file, { old, heir }) => withMoved(file, old, heir), source);
      return moved.text === source.text ? [] : [[source.path, moved.text]];
    });
    return Object.fromEntries(changed);
  };
}

/** A word that every spelling of the import has. */
function wordOf({ module, member }: Binding): string {
  return member && member !== "*" ? member : (/\w*(?=\W*$)/.exec(module)?.[0] ?? "");
}

function withMoved(file: SourceFile, old: Binding, heir: Binding): SourceFile {
  if (file.dialect !== old.node.source.dialect) return file;
  const [was, via] = [seenFrom(file, old), seenFrom(file, heir)];
  const isDue = ({ module, member, node }: Binding) =>
    module === was.module && member === was.member && !isGuarded(node);
  const path = [...file.dialect.imports.split(via.module), ...(via.member && via.member !== "*" ? [via.member] : [])];
  let moved = file;
  for (const { loads } of file.bindings.filter(isDue)) {
    const binding = moved.bindings.find(isDue);
    const move = { kind: "move", dialect: file.dialect.name, from: loads, to: { path, via }, rung: 0 } as const;
    if (binding) moved = moveImports(move, [binding], binding.node.statement).source;
  }
  return moved;
}
