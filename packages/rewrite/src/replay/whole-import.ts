// An import of a module that is gone fails until its last use is mended, so an edit of one use shows nothing.

import type { Node, SourceFile } from "@reflexion/core";
import { Draft } from "../edit/draft.ts";
import type { Fit } from "./fit.ts";
import { type Option, optionsOf } from "./options.ts";

/** The rules of one lesson as one option, if together they leave nothing of this import. */
export function wholeImport(fits: readonly Fit[], statement: Node, told: ReadonlySet<string>): Option | undefined {
  const original = statement.source;
  const modules = original.bindingsIn(statement).map(({ module }) => module);
  const importIn = ({ bindings }: SourceFile) =>
    bindings.find(({ module }) => modules.includes(module))?.node.statement;

  const made: Option[] = [];
  let file = original;
  for (const fit of fits.toSorted((a, b) => a.cost - b.cost)) {
    const left = importIn(file);
    if (!left) break;
    // The last of a rule's options is the one that takes in every use.
    const option = optionsOf(fit, { statement: left, tie: "blamed", mark: left }, told).at(-1);
    const edited = option?.make().source;
    if (!option || !edited || edited.text === file.text) continue;
    made.push(option);
    file = edited;
  }
  const [first] = made;
  if (!first || importIn(file)) return undefined;

  const draft = new Draft(original);
  draft.apply([{ start: 0, end: original.text.length, text: file.text }]);
  return { ...first, site: statement, fits: made.map(({ fit }) => fit), make: () => draft };
}
