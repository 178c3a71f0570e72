import type { Node, SourceFile } from "@reflexion/core";
import { inStyleOf, isQuoted, isReexported, usesOf } from "@reflexion/syntax";
import { isCaptured, type Written } from "../edit/capture.ts";
import { Draft, type TextEdit } from "../edit/draft.ts";
import { addImport, addStatement, removeImport } from "../edit/imports.ts";
import { insertAfter, insertAt, insertBefore, remove } from "../edit/layout.ts";
import { type Holes, isTight, render } from "../edit/render.ts";
import type { Preamble } from "../rule.ts";
import type { Cut, Match } from "./match.ts";

/** The file with these matches rewritten, the imports that they need added, and those that they leave unused gone. */
export function applyMatches(source: SourceFile, matches: readonly Match[], needs: Preamble, site: Node): Draft {
  const draft = new Draft(source);
  const helpers = needs.statements.map((template) => render(template, {}, source, undefined).text);
  const made = matches
    .map(({ cuts, holes }) => cuts.map((cut) => make(cut, holes)))
    .filter((parts) => !parts.some(({ isShadowed }) => isShadowed) && !isCaptured(parts, source, helpers))
    .flat();
  if (made.length === 0) return draft;
  draft.apply(made.flatMap(({ edits }) => edits));
  addPreamble(draft, { ...needs, imports: [...made.flatMap(({ imports }) => imports), ...needs.imports] }, site);
  dropOrphans(draft);
  return draft;
}

/** `site` is the node of the original file that needs it. */
export function addPreamble(draft: Draft, { imports, statements }: Preamble, site: Node): void {
  const siteNow = () => draft.source.leafAt(draft.follow(site.start));
  const rendered = statements.map((template) => render(template, {}, draft.source, undefined));
  for (const imported of [...imports, ...rendered.flatMap((statement) => statement.imports)]) {
    draft.apply(addImport(draft.source, imported, siteNow()));
  }
  const { source } = draft;
  const styled = rendered.map(({ text }) => (text.includes("\n") ? inStyleOf(source.text, text, source) : text));
  const missing = styled.filter((text) => !source.text.includes(text));
  if (missing.length > 0) draft.apply([addStatement(source, missing.join("\n"), siteNow())]);
}

/** Go refuses to compile with an unused import, and the other languages' linters object. */
function dropOrphans(draft: Draft): void {
  for (const { local, module } of draft.original.bindings) {
    const isIt = (other: { local: string; module: string }) => other.local === local && other.module === module;
    const [before, now] = [draft.original.bindings.find(isIt), draft.source.bindings.find(isIt)];
    if (!before || !now || mentionsOf(local, draft.source) === mentionsOf(local, draft.original)) continue;
    const isSoleStatement = now.node.statement.siblings.length === 1;

    const deletions = usesOf(now).flatMap((use) => removalOfDeletion(use) ?? []);
    const isUsed = usesOf(now).length > deletions.length;
    if (isUsed || usesOf(before).length === 0 || isSoleStatement || isQuoted(now)) continue;
    if (!isReexported(before)) draft.apply([removeImport(now), ...deletions]);
  }
}

/** `del name` goes with the name's import, unless that would leave a block empty. */
function removalOfDeletion(use: Node): TextEdit | undefined {
  const { parent, statement, source } = use;
  if (!source.dialect.isDeleted?.(use)) return undefined;
  if (parent !== statement) return remove(use);
  return statement.siblings.length > 1 ? remove(statement) : undefined;
}

function mentionsOf(word: string, { text }: SourceFile): number {
  return text.split(word).length;
}

function make(cut: Cut, holes: Holes): Written {
  const { splice, parent, from, to } = cut;
  const { source, children } = parent;
  const [first, last] = from < to ? [children[from], children[to - 1]] : [];
  const site = children[from] ?? children[from - 1];
  const needs = { ...render(splice.into, holes, source, site), site };
  const { text } = needs;
  if (!first || !last) return { edits: insertion(cut, text), ...needs };
  if (splice.into.length === 0) return { edits: [remove(first, last)], ...needs };
  const needsBrackets = splice.loose && !first.is("operators") && isTight(first);
  // Where semicolons are a matter of style, the file's own is kept.
  const hadSemicolon = source.dialect.kinds.ignored.has(";") && last.text.endsWith(";");
  const semicolon = hadSemicolon && !/[;}]$/.test(text) ? ";" : "";
  const edit = { start: first.start, end: last.end, text: needsBrackets ? `(${text})` : text + semicolon };
  return { edits: [edit], ...needs };
}

function insertion({ splice, parent, from }: Cut, text: string): TextEdit[] {
  const [previous, next] = [parent.children[from - 1], parent.children[from]];
  if (splice.inline) {
    const offset = splice.side === "left" ? (previous?.end ?? parent.start) : (next?.start ?? parent.end);
    return [insertAt(offset, text)];
  }
  const label = /^(\w+)\s*[=:](?![=:])/.exec(text)?.[1];
  const isThere = parent.items.some((item) => item.is("keywords") && item.children[0]?.text === label);
  if (isThere) return [];
  if (next?.isNamed && !(splice.side === "left" && previous?.isNamed)) return [insertBefore(next, text)];
  return [previous?.isNamed ? insertAfter(previous, text) : insertAt(previous?.end ?? parent.start, text)];
}
