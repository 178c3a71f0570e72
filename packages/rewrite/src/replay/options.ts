import type { Node, SourceFile } from "@reflexion/core";
import { isInImport, isUndefined, usesOf } from "@reflexion/syntax";
import type { Suspect } from "../blame/suspects.ts";
import { Draft } from "../edit/draft.ts";
import { NO_PREAMBLE } from "../edit/render.ts";
import { type Pattern, type Rule, type RuleOf, Tie } from "../rule.ts";
import { addPreamble, applyMatches } from "./apply.ts";
import type { Fit } from "./fit.ts";
import { type Match, matchesAt } from "./match.ts";
import { misfit } from "./misfit.ts";
import { movedImports, moveImports, patternOfMove } from "./move.ts";

/** One way to use a rule on one statement. It is cheap until it is made. */
export interface Option {
  fit: Fit;
  /** For an edit by several rules: all of them. */
  fits?: Fit[];
  site: Node;
  /** Absent for an edit of the imports alone. */
  match?: Match;
  cost: number;
  make(): Draft;
}

const COST = { otherTie: 4, everyMatch: 9 };

const knownUsers = new WeakMap<Node, Node[]>();

export function optionsOf(fit: Fit, suspect: Suspect, told: ReadonlySet<string>): Option[] {
  const { rule } = fit;
  const { statement, tie } = suspect;
  if (rule.dialect !== statement.source.dialect.name || !mayReach(fit, tie) || !mayMatchIn(statement.source, fit))
    return [];
  const usual = rule.kind === "edit" ? rule.tie : "blamed";
  const cost = fit.cost + (tie === usual ? 0 : COST.otherTie + Tie.options.indexOf(tie));
  const option = (site: Node, extra: number, make: () => Draft) => ({ fit, site, cost: cost + extra, make });
  if (rule.kind === "add")
    return lacks(statement, rule) ? [option(statement, 0, () => withPreamble(rule, statement))] : [];

  const imports = rule.kind === "move" && tie !== "declaration" ? movedImports(rule, statement) : [];
  if (rule.kind === "move" && imports.length > 0)
    return [option(statement, 0, () => moveImports(rule, imports, statement))];

  const needs = rule.kind === "edit" ? rule.needs : NO_PREAMBLE;
  const apply = (matches: Match[], site: Node) => () => applyMatches(statement.source, matches, needs, site);
  const matches = matchesIn(statement, patternOfRule(rule));
  const singles = matches.map((match) => ({
    ...option(siteOf(match), misfit(match, suspect, told), apply([match], siteOf(match))),
    match,
  }));
  // One edit shows no progress while the statement has another such fault, or the import another such use.
  const all = fit.isNarrow ? apart([...matches, ...matchesAtUses(statement, fit)]) : [];
  const [first] = all;
  if (!first || all.length === matches.slice(0, 1).length) return singles;
  const together = option(siteOf(first), matches.length > 0 ? COST.everyMatch : 0, apply(all, siteOf(first)));
  return [...singles, { ...together, match: first }];
}

export function patternOfRule(rule: Rule): Pattern[] {
  if (rule.kind === "add") return [];
  return rule.kind === "move" ? patternOfMove(rule) : rule.pattern;
}

export function siteOf({ cuts: [cut], nodes }: Match): Node {
  const site = cut?.parent.children[cut.from] ?? cut?.parent ?? nodes[0];
  if (!site) throw new Error("A match covers at least one node.");
  return site;
}

/** A rule that would match almost anything stays close to the blamed line, unless the teacher's edit did not. */
function mayReach({ rule, isNarrow, roams }: Fit, tie: Tie): boolean {
  if (tie === "blamed") return true;
  if (!roams || rule.kind === "add") return false;
  return isNarrow || (rule.kind === "edit" && tie === rule.tie) || !["caller", "mention"].includes(tie);
}

/** Most lessons that are tried look for a name that the file does not have. */
function mayMatchIn({ text }: SourceFile, { anchors }: Fit): boolean {
  return anchors.every((anchor) => text.includes(anchor));
}

/** Whether the statement uses the name with nothing to define it, or as a submodule that is not loaded. */
function lacks(statement: Node, { name, needs }: RuleOf<"add">): boolean {
  const isSubmodule = needs.imports.some(({ module, member }) => !member && module.endsWith(`.${name}`));
  const isMissing = (node: Node) => (isSubmodule ? node.isLabel : isUndefined(node));
  return name === undefined || statement.head().some((node) => node.text === name && isMissing(node));
}

function withPreamble(rule: RuleOf<"add">, site: Node): Draft {
  const draft = new Draft(site.source);
  addPreamble(draft, rule.needs, site);
  return draft;
}

/** A pattern of several statements may begin a little above this one. */
function matchesIn(statement: Node, pattern: Pattern[]): Match[] {
  const above = statement.siblings.slice(Math.max(0, statement.index - pattern.length + 1), statement.index);
  return [
    ...above.flatMap((node) => matchesAt(pattern, node)).filter(({ nodes }) => nodes.includes(statement)),
    ...statement.head().flatMap((node) => matchesAt(pattern, node)),
  ].filter(({ cuts }) => cuts.length > 0);
}

function matchesAtUses(statement: Node, { rule }: Fit): Match[] {
  const users = isInImport(statement) ? usersOf(statement) : [];
  return users.flatMap((user) => matchesIn(user, patternOfRule(rule)));
}

/** The statements that use what this one imports. Every rule asks, so the answer is kept. */
function usersOf(statement: Node): Node[] {
  const uses = () => statement.source.bindingsIn(statement).flatMap(usesOf);
  const users = knownUsers.get(statement) ?? [...new Set(uses().map((use) => use.statement))];
  knownUsers.set(statement, users);
  return users;
}

/** One match for each place. */
function apart(matches: Match[]): Match[] {
  return [...new Map(matches.toReversed().map((match) => [siteOf(match), match])).values()].reverse();
}
