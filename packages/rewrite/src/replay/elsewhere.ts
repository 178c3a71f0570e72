import type { Codebase, Node, Place } from "@reflexion/core";
import { bindingsOf, declarationsOf, dialectOf, isGuarded, isUndefined, referenceOf } from "@reflexion/syntax";
import { isCall } from "../learn/frame.ts";
import { type Match, matchesAt } from "./match.ts";
import { movedImports } from "./move.ts";
import { type Option, patternOfRule, siteOf } from "./options.ts";

/** The places in these files that look like the one that was mended. None for a rule so general that the list would be noise. */
export function placesOf(
  option: Option,
  project: Codebase,
  paths: readonly string[],
  type: string | undefined,
): Place[] {
  const { rule, anchors } = option.fit;
  const [anchor] = anchors.toSorted((a, b) => b.length - a.length);
  if (!anchor || (rule.kind === "move" && !rule.to)) return [];
  const holders = paths.filter(
    (path) => dialectOf(path)?.name === rule.dialect && project.textOf(path)?.includes(anchor),
  );
  const sources = holders.flatMap((path) => project.source(path) ?? []);
  const sites = sources.flatMap((source) => source.leavesWith(anchor).flatMap((leaf) => sitesAt(leaf, option, type)));
  const places = new Map(sites.map(({ source, line }) => [`${source.path}:${line}`, { file: source.path, line }]));
  return [...places.values()];
}

function sitesAt(leaf: Node, { fit: { rule }, match: mended }: Option, type: string | undefined): Node[] {
  if (isGuarded(leaf)) return [];
  if (rule.kind === "add") return isUndefined(leaf) ? [leaf] : [];
  if (rule.kind === "move" && movedImports(rule, leaf.statement).length > 0) return [leaf];
  return leaf.lineage
    .filter((node) => leaf.statement.contains(node))
    .flatMap((node) => matchesAt(patternOfRule(rule), node))
    .filter((match) => !mended || resembles(match, mended))
    .filter((match) => !mended || !isMethodOfUnknown(leaf) || showsItsType(leaf, match, mended, type))
    .map(siteOf);
}

function isMethodOfUnknown(leaf: Node): boolean {
  return leaf.isLabel && leaf.parent?.is("members") === true && !referenceOf(leaf.parent);
}

/** Lists have an `append` too. The evidence is a keyword that the mended call had, or where the value came from. */
function showsItsType(method: Node, match: Match, mended: Match, type: string | undefined): boolean {
  if (keywordsOf(match).some((keyword) => keywordsOf(mended).includes(keyword))) return true;
  const twin = mended.nodes
    .flatMap((node) => node.leaves())
    .find(({ text, isLabel }) => isLabel && text === method.text);
  if (twin && isSameVariable(method, twin)) return true;
  const wanted = new Set([type, ...(twin ? originsOf(twin).libraries : [])]);
  const { words, libraries } = originsOf(method);
  const isOwnMethod = [method, twin].every((name) => ["self", "this"].includes(name?.siblings[0]?.text ?? ""));
  return isOwnMethod || words.some((word) => word === type) || libraries.some((library) => wanted.has(library));
}

/** The two are in different versions of the files, so a variable is known by its name and by its function's. */
function isSameVariable(method: Node, twin: Node): boolean {
  const keyOf = ({ source, siblings: [receiver], lineage }: Node) => {
    const scopes = lineage.filter((node) => node.is("scopes")).map((node) => node.field("name")?.text);
    return JSON.stringify([source.path, receiver?.key, scopes]);
  };
  return keyOf(method) === keyOf(twin);
}

/** The words in the method's receiver and in what is assigned to it, and the libraries whose calls made the value. */
function originsOf(method: Node): { words: string[]; libraries: string[] } {
  const receiver = method.siblings[0];
  const declared = receiver?.isVariable ? declarationsOf(receiver).flatMap(({ parent }) => parent ?? []) : [];
  const values = [
    receiver,
    ...declared.flatMap((node) => [node.field("right"), node.field("value"), node.field("type")]),
  ];
  // A list of the library's values is still a list.
  const roots = values.flatMap((value) => (value && !value.is("lists") ? [value] : []));
  const leading = roots.flatMap((value) => value.leaves().slice(0, 1)).filter(({ isVariable }) => isVariable);
  return {
    words: leading
      .flatMap((leaf) => (leaf.parent?.is("members") ? leaf.parent.leaves() : [leaf]))
      .map(({ text }) => text),
    libraries: leading.flatMap(bindingsOf).flatMap(({ path }) => path.slice(0, 1)),
  };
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
