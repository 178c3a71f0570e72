import type { Changes, Codebase, Splice, ToolFix } from "@reflexion/core";
import { addImport, removeImport } from "@reflexion/rewrite";

/** A fix, and the file whose error it is for. */
export type Chosen = { fix: ToolFix; file: string };

/** The files with these fixes made. A fix is made whole or not at all: one that meets an earlier one is left out. */
export function changesOf(chosen: readonly Chosen[], codebase: Codebase): Changes {
  const byFile = new Map<string, Splice[]>();
  const clashes = (splice: Splice) => byFile.get(splice.file)?.some((other) => overlap(splice, other));
  for (const splices of chosen.map((each) => splicesFor(each, codebase))) {
    if (splices.some(clashes)) continue;
    for (const splice of splices) byFile.set(splice.file, [...(byFile.get(splice.file) ?? []), splice]);
  }
  const changed = [...byFile].flatMap(([file, splices]) => {
    const old = codebase.workspace.read(file) ?? "";
    const text = spliced(old, splices);
    return text === old ? [] : [[file, text]];
  });
  return Object.fromEntries(changed);
}

function splicesFor({ fix: { splices, addsImport, dropsImport }, file }: Chosen, codebase: Codebase): Splice[] {
  const source = addsImport || dropsImport ? codebase.source(file) : undefined;
  if (!source) return splices;
  const added = addsImport ? addImport(source, addsImport, undefined) : [];
  const dropped = source.bindings.filter(
    ({ module, alias }) =>
      module === dropsImport?.module && (!dropsImport.alias || !alias || alias === dropsImport.alias),
  );
  return [...splices, ...[...added, ...dropped.slice(-1).map(removeImport)].map((edit) => ({ ...edit, file }))];
}

/** Two insertions at one place overlap too, as when each use of a name asks for the same import. */
function overlap(one: Splice, other: Splice): boolean {
  return one.start === other.start || (one.start < other.end && other.start < one.end);
}

function spliced(old: string, splices: readonly Splice[]): string {
  let text = "";
  let at = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    text += old.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return text + old.slice(at);
}
