import type { Node } from "@reflexion/core";
import { declarationsOf, referenceOf } from "@reflexion/syntax";
import type { Suspect } from "../blame/suspects.ts";
import { Tie } from "../rule.ts";
import { type Difference, isAboutImports, rangeOf, statementsOf } from "./differences.ts";
import type { Fix } from "./fix.ts";

/** Differences that make sense only together, and the suspect that ties them to the failure. */
export interface Group {
  differences: Difference[];
  suspect: Suspect;
}

const MOST_GROUPS = 4;
const MOST_DIFFERENCES = 8;
/** In lines. Edits further apart than this are not one pattern. */
const REACH = 12;

/** The groups around those of these differences that are closest to the failure, best first. */
export function groupsOf(fix: Fix, differences: Difference[], onlyTold: boolean): Group[] {
  const tied = differences.flatMap((difference) => {
    const suspect = fix.suspects.find(({ statement }) => touches(difference, statement));
    return suspect ? [{ difference, suspect, isTold: removesToldWord(difference, fix) }] : [];
  });
  const closest = Math.min(...tied.map(({ suspect }) => Tie.options.indexOf(suspect.tie)));
  const seeds = tied
    .filter(({ suspect, isTold }) => isTold || (!onlyTold && suspect.tie === Tie.options[closest]))
    .sort((a, b) => remoteness(a, fix) - remoteness(b, fix));

  const groups: Group[] = [];
  for (const { difference, suspect } of [...seeds, ...sequels(seeds, differences)]) {
    if (groups.length === MOST_GROUPS) break;
    if (groups.some((group) => group.differences.includes(difference))) continue;
    groups.push({ differences: around(difference, fix), suspect });
  }
  return groups.filter((group) => group.differences.length <= MOST_DIFFERENCES);
}

/** A member renamed on what the mended code returns: the failure that would have come next. */
function sequels(
  seeds: { difference: Difference }[],
  differences: Difference[],
): { difference: Difference; suspect: Suspect }[] {
  const mended = seeds.flatMap(({ difference }) => statementsOf(difference));
  return differences.flatMap((difference) => {
    const { parent, removed } = difference;
    const object = parent.is("members") && removed[0]?.isLabel ? parent.children[0] : undefined;
    const isSequel = object?.isVariable && declarationsOf(object).some(({ statement }) => mended.includes(statement));
    return isSequel ? [{ difference, suspect: { statement: parent.statement, tie: "blamed", mark: parent } }] : [];
  });
}

/** One outside name put for another, and no more. */
export function isRenaming({ removed, added }: Difference): boolean {
  const isOneName = ([node, ...others]: Node[]) => node && others.length === 0 && referenceOf(node) !== undefined;
  return Boolean(isOneName(removed) && isOneName(added));
}

function touches(difference: Difference, statement: Node): boolean {
  if (statement.source !== difference.parent.source) return false;
  return statementsOf(difference).includes(statement) || difference.removed.some((node) => node.contains(statement));
}

function removesToldWord({ removed }: Difference, { told }: Fix): boolean {
  const isTold = (node: Node) => (node.isLeaf ? told.has(node.text) : told.has(node.children.at(-1)?.text ?? ""));
  const names = removed.filter(({ slot }) => slot !== "statement").flatMap((node) => [...node.walk()]);
  return names.some((node) => isTold(node) && (node.isLabel || node.kind === "text" || referenceOf(node)));
}

function remoteness(seed: { difference: Difference; suspect: Suspect; isTold: boolean }, fix: Fix): number {
  const { start, end } = rangeOf(seed.difference);
  const { mark } = seed.suspect;
  const gap = Math.max(0, mark.start - end, start - mark.end);
  return (seed.isTold ? 0 : 1000) + fix.suspects.indexOf(seed.suspect) + Math.min(gap, 999) / 1000;
}

function around(seed: Difference, fix: Fix): Difference[] {
  const lineOf = (difference: Difference) => fix.before.lineAt(rangeOf(difference).start);
  const near = fix.differences.filter(
    (other) => Math.abs(lineOf(other) - lineOf(seed)) <= REACH && (isAboutImports(seed) || !isTopMatter(other)),
  );
  const group = new Set([seed]);
  for (const member of group) {
    for (const other of near.filter((candidate) => areLinked(member, candidate))) group.add(other);
  }
  return fix.differences.filter((difference) => group.has(difference));
}

/** Imports and new top-level definitions, which a rule carries apart from its pattern. */
function isTopMatter(difference: Difference): boolean {
  return isAboutImports(difference) || (difference.parent.parent === undefined && difference.removed.length === 0);
}

function areLinked(a: Difference, b: Difference): boolean {
  const keyOf = (nodes: Node[]) => nodes.map(({ key }) => key).join(" ");
  const isRepeat = keyOf(a.removed) === keyOf(b.removed) && keyOf(a.added) === keyOf(b.added);
  if (isRepeat || (isRenaming(a) && isRenaming(b))) return false;
  const owner = ownerOf(a);
  const areTwoArguments = [a, b].every(isWithinOneArgument) && argumentOf(a) !== argumentOf(b);
  const areSameEdit = outlineOf(a) === outlineOf(b);
  return (
    (owner !== undefined && owner === ownerOf(b) && !areTwoArguments && !areSameEdit) || feeds(a, b) || feeds(b, a)
  );
}

function outlineOf({ removed, added }: Difference): string {
  return `${removed.map(({ kind }) => kind)} to ${added.map(({ kind }) => kind)}`;
}

function isWithinOneArgument(difference: Difference): boolean {
  return difference.removed.length === 1 && difference.added.length === 1 && argumentOf(difference) !== undefined;
}

function argumentOf({ removed: [first] }: Difference): Node | undefined {
  return first?.lineage.slice(0, 3).find(({ parent }) => parent?.is("lists"));
}

/** The call, or other node, of which the difference changes a direct part. */
function ownerOf({ parent }: Difference): Node | undefined {
  let node = parent.stringPrefix === undefined ? parent : parent.parent;
  if (node?.is("keywords")) node = node.parent;
  if (node?.is("lists") || (node?.is("members") && node.siblings[1]?.is("arguments"))) node = node.parent;
  return node?.is("blocks") ? undefined : node;
}

/** Whether `to` gains a variable that `from` gave up or brought in. */
function feeds(from: Difference, to: Difference): boolean {
  const variablesOf = (nodes: Node[]) =>
    nodes.flatMap((node) =>
      node
        .leaves()
        .filter((leaf) => leaf.isVariable && !referenceOf(leaf))
        .map(({ text }) => text),
    );
  const [had, has] = [variablesOf(from.removed), variablesOf(from.added)];
  const isNew = (name: string) => !statementsOf(from).some((node) => variablesOf([node]).includes(name));
  const offered = [...had.filter((name) => !has.includes(name)), ...has.filter(isNew)];
  const isApart = !to.parent.is("blocks") && !statementsOf(from).includes(to.parent.statement);
  const atHand = variablesOf(isApart ? [to.parent.statement] : to.removed);
  const gained = variablesOf(to.added).filter((name) => !atHand.includes(name));
  return gained.some((name) => name !== "_" && offered.includes(name));
}
