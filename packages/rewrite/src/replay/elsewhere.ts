import type { Place } from "@reflexion/core";
import { dialectNamed } from "../dialects/index.ts";
import { isDeclared } from "../syntax/declarations.ts";
import type { Node } from "../syntax/node.ts";
import type { Project } from "../syntax/project.ts";
import { bindingsOf } from "../syntax/symbols.ts";
import type { Fit } from "./fit.ts";
import { matchesAt } from "./match.ts";
import { movedImports } from "./move.ts";
import { patternOfRule, siteOf } from "./options.ts";

const MOST_FILES = 200;
const MOST_PLACES = 100;

/** Every place in a project that a rule would change. None for a rule so general that the list would be noise. */
export function placesOf({ rule, anchors }: Fit, project: Project): Place[] {
  const [anchor] = anchors.toSorted((a, b) => b.length - a.length);
  if (!anchor || (rule.kind === "move" && !rule.to)) return [];
  const sources = project.sourcesWith(anchor, dialectNamed(rule.dialect), MOST_FILES);
  const sites = sources.flatMap((source) => source.leavesWith(anchor).flatMap((leaf) => sitesAt(leaf, rule)));
  const places = new Map(sites.map(({ source, line }) => [`${source.path}:${line}`, { file: source.path, line }]));
  return [...places.values()].slice(0, MOST_PLACES);
}

function sitesAt(leaf: Node, rule: Fit["rule"]): Node[] {
  if (rule.kind === "add") return leaf.isVariable && bindingsOf(leaf).length === 0 && !isDeclared(leaf) ? [leaf] : [];
  if (rule.kind === "move" && movedImports(rule, leaf.statement).length > 0) return [leaf];
  const around = leaf.lineage.filter((node) => leaf.statement.contains(node));
  return around.flatMap((node) => matchesAt(patternOfRule(rule), node).map(siteOf));
}
