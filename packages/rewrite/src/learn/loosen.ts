import type { Node } from "@reflexion/core";
import type { Pattern } from "../rule.ts";
import type { Difference } from "./differences.ts";

/** One child of a node, or one edit among its children. */
export interface Part {
  pattern: Pattern;
  /** It is an edit, or holds an edit or a hole. */
  matters: boolean;
  node?: Node;
  difference?: Difference;
}

const REST: Pattern = { is: "rest" };

/** A node's children, with those that do not bear on the edit left free. */
export function loosened(node: Node, parts: Part[]): Pattern[] {
  const patterns = node.is("lists") || node.is("blocks") ? openList(node, parts) : openNode(parts);
  const isRest = (pattern: Pattern | undefined) => pattern?.is === "rest" && !pattern.hole;
  return patterns.filter((pattern, index) => !(isRest(pattern) && isRest(patterns[index - 1])));
}

/** A positional argument keeps its position. Any other item may stand anywhere, and a new keyword goes last. */
function openList(list: Node, parts: Part[]): Pattern[] {
  const isPositional = (part: Part) => list.is("arguments") && nodesOf(part).every(({ slot }) => slot === "value");
  const lastPlaced = parts.findLastIndex((part) => part.matters && isPositional(part));
  const isBracket = (part: Part | undefined) => part?.node?.isNamed === false;
  const end = isBracket(parts.at(-1)) ? parts.length - 1 : parts.length;
  const isLast = (part: Part) =>
    isInsertion(part) && !isPositional(part) && (list.is("arguments") || parts.indexOf(part) === end - 1);

  const items = parts.slice(0, end).flatMap((part, index) => {
    if (isLast(part)) return [];
    if (isBracket(part) || index <= lastPlaced) return [part.pattern];
    const followsClosely = isInsertion(part) || isInsertion(parts[index - 1]);
    return part.matters ? [...(followsClosely ? [] : [REST]), part.pattern] : [REST];
  });
  return [...items, REST, ...[...parts.filter(isLast), ...parts.slice(end)].map(({ pattern }) => pattern)];
}

/** A node that gains or loses a modifier may have others, so only the edit's neighbour is kept. */
function openNode(parts: Part[]): Pattern[] {
  const [only, ...others] = parts.filter(({ matters }) => matters);
  const isOpeningWord = only === parts[0] && only?.difference?.removed[0]?.isNamed === false;
  if (only && others.length === 0 && isOpeningWord) return [only.pattern, REST];
  if (!only || others.length > 0 || !isInsertion(only)) return parts.map(({ pattern }) => pattern);

  const index = parts.indexOf(only);
  const clings = only.pattern.is === "splice" && only.pattern.side === "left";
  if (index === parts.length - 1) return [REST, only.pattern];
  const neighbour = parts[clings ? index - 1 : index + 1]?.node;
  if (!neighbour) return parts.map(({ pattern }) => pattern);
  const held: Pattern = neighbour.isNamed
    ? { is: "node", kind: neighbour.kind }
    : { is: "token", text: neighbour.text };
  return [REST, ...(clings ? [held, only.pattern] : [only.pattern, held]), REST];
}

function isInsertion(part: Part | undefined): boolean {
  return part?.difference?.removed.length === 0;
}

function nodesOf({ node, difference }: Part): Node[] {
  if (node) return [node];
  return difference?.removed.length ? difference.removed : (difference?.added ?? []);
}
