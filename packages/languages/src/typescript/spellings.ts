import type { Codebase, Node, PlacedFailure, ToolFix } from "@reflexion/core";
import { isMistyped, offsetAt } from "../advice.ts";

/** The compiler's own words for a like name, a member that needs its owner, and a path that needs its ending. */
const OFFER = /Did you mean (?:to write |the (?:instance|static) member )?'(?<offered>[\w$#./-]+)'\?/;

/** Every version puts these in the error itself, so nothing is run. */
export function respellings({ file, line, frames, message }: PlacedFailure, codebase: Codebase): ToolFix[] {
  const offered = OFFER.exec(message)?.groups?.offered;
  const column = frames.at(-1)?.column;
  const source = codebase.source(file);
  if (!offered || !column || !source) return [];
  const start = offsetAt(source.text, { line, column }, "units");
  // A path is blamed at its opening quote.
  const isPath = offered.startsWith(".");
  const leaf = source.leafAt(isPath ? start + 1 : start);
  if (!leaf || leaf.text === offered) return [];

  const isCompleted = isPath ? offered.startsWith(`${leaf.text}.`) : offered.endsWith(`.${leaf.text}`);
  const isBlamed = isPath ? isCompleted : message.includes(`'${leaf.text}'`);
  if (!isBlamed) return [];
  return [
    {
      reason: `TypeScript says that \`${offered}\` was meant for \`${leaf.text}\`.`,
      isGuess: !isCompleted && !isMistyped(leaf.text, offered),
      splices: withUses(leaf).map((node) => ({
        file,
        start: node.start,
        end: node.end,
        text: renamed(node, offered, message),
      })),
    },
  ];
}

/** An import gives its name to the code that uses it. */
function withUses(leaf: Node): Node[] {
  const { parent, source, text } = leaf;
  if (parent?.kind !== "import_specifier" || parent.field("alias")) return [leaf];
  return source.leavesWith(text).filter((node) => node.isVariable && node.text === text);
}

/** `{ a }` names both a key and a variable, and only one of the two is wrong. */
function renamed({ kind, text }: Node, offered: string, message: string): string {
  if (!kind.startsWith("shorthand_property_identifier")) return offered;
  const isKeyWrong = /^(?:Property|Object literal) /.test(message);
  return isKeyWrong ? `${offered}: ${text}` : `${text}: ${offered}`;
}
