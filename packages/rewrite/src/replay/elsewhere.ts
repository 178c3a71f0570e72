import type { Codebase, Node, Place } from "@reflexion/core";
import { dialectNamed, isUndefined } from "@reflexion/syntax";
import { isCall } from "../learn/frame.ts";
import { type Match, matchesAt } from "./match.ts";
import { movedImports } from "./move.ts";
import { type Option, patternOfRule, siteOf } from "./options.ts";

const MOST_FILES = 200;
const MOST_PLACES = 100;

/** The places in a project that look like the one that was mended. None for a rule so general that the list would be noise. */
export function placesOf(option: Option, project: Codebase): Place[] {
  const { rule, anchors } = option.fit;
  const [anchor] = anchors.toSorted((a, b) => b.length - a.length);
  if (!anchor || (rule.kind === "move" && !rule.to)) return [];
  const sources = project.sourcesWith(anchor, dialectNamed(rule.dialect), MOST_FILES);
  const sites = sources.flatMap((source) => source.leavesWith(anchor).flatMap((leaf) => sitesAt(leaf, option)));
  const places = new Map(sites.map(({ source, line }) => [`${source.path}:${line}`, { file: source.path, line }]));
  return [...places.values()].slice(0, MOST_PLACES);
}

function sitesAt(leaf: Node, { fit: { rule }, match: mended }: Option): Node[] {
  if (rule.kind === "add") return isUndefined(leaf) ? [leaf] : [];
  if (rule.kind === "move" && movedImports(rule, leaf.statement).length > 0) return [leaf];
  return leaf.lineage
    .filter((node) => leaf.statement.contains(node))
    .flatMap((node) => matchesAt(patternOfRule(rule), node))
    .filter((match) => !mended || resembles(match, mended))
    .map(siteOf);
}

/** A rule that is loose enough to try with a check behind it is too loose to list by, so the mended site narrows it. */
function resembles(match: Match, mended: Match): boolean {
  const [keywords, wanted] = [keywordsOf(match), keywordsOf(mended)];
  const onlyAdds = match.cuts.every(({ from, to }) => from === to);
  if (onlyAdds) return argumentsOf(match).length === argumentsOf(mended).length;
  // An edit round a value, outside any call, is about that value's type, which the code does not show.
  if (wrappedKinds(mended) && !mended.nodes.some(isCall)) return false;
  const sharesKeyword = wanted.length === 0 || wanted.some((keyword) => keywords.includes(keyword));
  return sharesKeyword && wrappedKinds(match) === wrappedKinds(mended);
}

function argumentsOf({ nodes }: Match): Node[] {
  return nodes.flatMap(({ children }) => children.filter((child) => child.is("lists"))).flatMap(({ items }) => items);
}

function keywordsOf(match: Match): (string | undefined)[] {
  return argumentsOf(match).flatMap((item) => (item.is("keywords") ? [item.children[0]?.text] : []));
}

/** What a rule only puts something round, as `text(…)` round a string. */
function wrappedKinds({ cuts: [cut, ...others] }: Match): string | undefined {
  return cut && others.length === 0 && cut.splice.of[0]?.is === "any"
    ? siteOf({ cuts: [cut], holes: {}, nodes: [] }).kind
    : undefined;
}
