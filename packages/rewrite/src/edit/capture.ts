import type { Node, SourceFile } from "@reflexion/core";
import { bindingsOf, declarationsOf } from "@reflexion/syntax";
import { Draft, type TextEdit } from "./draft.ts";
import type { Rendered } from "./render.ts";
import { hasOtherMeaning } from "./spell.ts";

/** A rendered template, and the edits that put it in its place. */
export interface Written extends Rendered {
  site: Node | undefined;
  edits: TextEdit[];
}

/**
 * Whether new code would take a name of the project's for the built-in that it means, as `str(x)` does where `str` is a
 * parameter. Only the edited file's tree tells a variable from a keyword or a word in a string, so it is parsed when
 * there is a doubt. `helpers` are the definitions that come with the code.
 */
export function isCaptured(parts: readonly Written[], source: SourceFile, helpers: readonly string[]): boolean {
  const doubtful = parts.flatMap((part) =>
    part.words.filter(({ word }) => hasOtherMeaning(word, source, part.site)).map((each) => ({ ...each, part })),
  );
  if (doubtful.length === 0) return false;

  const edits = parts.flatMap((part) => part.edits);
  const draft = new Draft(source);
  draft.apply(edits);
  const isBrought = (name: Node) =>
    helpers.includes(name.statement.text) ||
    draft.touched().some(({ start, end }) => start <= name.start && name.end <= end);
  return doubtful.some(({ word, offset, part }) => {
    const [edit] = part.edits;
    const leaf = edit && draft.source.leafAt(startOf(edit, edits) + edit.text.indexOf(part.text) + offset);
    if (leaf?.text !== word || !leaf.isVariable || isMacro(leaf)) return false;
    return ![...declarationsOf(leaf), ...bindingsOf(leaf).map(({ node }) => node)].some(isBrought);
  });
}

/** Where an edit's text begins once all are made. */
function startOf(edit: TextEdit, edits: readonly TextEdit[]): number {
  const inOrder = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  const earlier = inOrder.slice(0, inOrder.indexOf(edit));
  return earlier.reduce((offset, { start, end, text }) => offset + text.length - (end - start), edit.start);
}

/** Macros have names of their own, apart from variables. */
function isMacro(name: Node): boolean {
  return name.parent?.field("macro") === name;
}
