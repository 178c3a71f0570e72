import type { Node } from "@reflexion/core";
import type { Suspect } from "../blame/suspects.ts";
import type { Match } from "./match.ts";

/** In rungs of a ladder, so that a general rule at the carets beats an exact one beside them. */
const COST = { editAtMark: 1.5, aroundMark: 4, onTheLine: 6, offTheLine: 8, otherEnd: 1, untold: 2, midExpression: 4 };

/** How far a match is from what the failure points at and speaks of. */
export function misfit(match: Match, { mark, tie }: Suspect, told: ReadonlySet<string>): number {
  const edited = match.cuts.flatMap(({ parent, from, to }) => parent.children.slice(from, Math.max(to, from + 1)));
  const subjects = [...edited, ...Object.values(match.holes).flat()];
  const isTold = subjects.some(({ text, isNamed }) => isNamed && told.has(text));
  const endsAtMark = [...edited, ...match.nodes].some(({ end }) => end === mark.end);
  // Away from the blamed line, the mark is only a name that led to the statement.
  const weight = ["blamed", "quoted", "mention"].includes(tie) ? 1 : 0.5;
  return (
    weight * (distance(match.nodes, edited, mark) + (endsAtMark ? 0 : COST.otherEnd)) +
    (isTold ? 0 : COST.untold) +
    (wrapsPart(match) ? COST.midExpression : 0)
  );
}

/** With no context to say otherwise, `f(a.b)` is likelier than `f(a).b`. */
function wrapsPart({ nodes: [node], cuts: [cut] }: Match): boolean {
  const isBareWrap = node && cut?.parent === node.parent && (cut?.splice.inline || cut?.splice.of[0]?.is === "any");
  return Boolean(isBareWrap && node.index === 0 && (node.parent?.is("members") || node.siblings[1]?.is("arguments")));
}

function distance(matched: Node[], edited: Node[], mark: Suspect["mark"]): number {
  const overlaps = ({ start, end }: Node) => start < mark.end && mark.start < end;
  if (matched[0]?.start === mark.start) return 0;
  if (edited.some(({ start }) => start === mark.start)) return COST.editAtMark;
  if ([...edited, ...matched].some(overlaps)) return COST.aroundMark;
  return edited.some(({ source, line }) => line === source.lineAt(mark.start)) ? COST.onTheLine : COST.offTheLine;
}
