import type { Import, Node, SourceFile } from "@reflexion/core";
import type { Preamble, Template } from "../rule.ts";
import { dedented, indented } from "./layout.ts";
import { spell } from "./spell.ts";

export type Holes = Readonly<Record<string, readonly Node[]>>;

export interface Rendered {
  text: string;
  imports: Import[];
  /** It holds a name that means something else at that place. */
  isShadowed: boolean;
  /** The words that the template spells out, by their offsets in `text`. A built-in name is one of these. */
  words: { word: string; offset: number }[];
}

export const NO_PREAMBLE: Preamble = { imports: [], statements: [] };

/** A template as code for this place in a file, and the imports that it needs there. */
export function render(template: Template, holes: Holes, source: SourceFile, site: Node | undefined): Rendered {
  const indent = site ? source.indentAt(site.start) : "";
  const imports: Import[] = [];
  const words: Rendered["words"] = [];
  let text = "";
  let isShadowed = false;
  for (const piece of template) {
    if (typeof piece === "string") {
      const literal = indented(piece, indent);
      for (const { 0: word, index } of literal.matchAll(/[A-Za-z_$][\w$]*/g))
        words.push({ word, offset: text.length + index });
      text += literal;
    } else if ("hole" in piece) {
      const lineIndent = /\n([ \t]*)[^\n]*$/.exec(text)?.[1] ?? indent;
      text += filling(holes[piece.hole] ?? [], piece, lineIndent);
    } else {
      const spelling = spell(piece, source, site);
      text += spelling.text;
      isShadowed ||= spelling.isShadowed === true;
      if (spelling.needs) imports.push(spelling.needs);
    }
  }
  return { text, imports, isShadowed, words };
}

/** Whether an operator in this node's place would need brackets. */
export function isTight(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.is("operators")) return parent.field("body") !== node && parent.field("right")?.slot !== "statement";
  const next = node.siblings[1];
  const isCalledOrIndexed = next !== undefined && (next.is("arguments") || ["[", "?", "!"].includes(next.kind));
  return node.index === 0 && (parent.is("members") || isCalledOrIndexed);
}

function filling(
  nodes: readonly Node[],
  { tight, sheds }: { tight?: boolean; sheds?: boolean },
  indent: string,
): string {
  const [first] = nodes;
  if (!first) return "";
  const text = first.source.text.slice(first.start, nodes.at(-1)?.end);
  if (tight && first.is("operators")) return `(${text})`;
  if (sheds && nodes.length === 1 && !text.includes("\n")) return first.unbracketed.text;
  const hasLongString = nodes.some((node) => node.leaves().some((leaf) => leaf.text.includes("\n")));
  const isMovable = first.slot === "statement" && !hasLongString;
  return isMovable ? indented(dedented(text, first.source.indentAt(first.start)), indent) : text;
}
