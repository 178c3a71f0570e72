import type { Node } from "@reflexion/core";
import { bindingsOf, declarationsOf, referenceOf } from "@reflexion/syntax";
import type { Preamble, Template } from "../rule.ts";
import { type Difference, rangeOf, statementsOf } from "./differences.ts";
import type { Fix } from "./fix.ts";
import type { Group } from "./groups.ts";
import { statementsDefining } from "./preamble.ts";
import { type Binder, isOwnVariable, templateOf } from "./template.ts";

/** A group of differences with its holes found: what appears on both sides stands for any code. */
export interface Example extends Group {
  /** Nodes of the old code. */
  holes: ReadonlyMap<Node, string>;
  /** Old lists whose items, however many, are one hole. */
  runs: ReadonlyMap<Node, string>;
  templates: ReadonlyMap<Difference, Template>;
  needs: Preamble;
}

/** Undefined if the new code cannot be written without the teacher's own variables. */
export function exampleOf(group: Group, fix: Fix): Example | undefined {
  const { binder, holes, runs, defined } = binderOf(group.differences, fix);
  const templates = new Map<Difference, Template>();
  for (const difference of group.differences) {
    const template = templateOf(difference.added, binder);
    if (!template) return undefined;
    templates.set(difference, template);
  }
  const statements = statementsDefining([...defined], fix);
  return statements && { ...group, holes, runs, templates, needs: { imports: [], statements } };
}

function binderOf(differences: Difference[], fix: Fix) {
  const removed = differences.flatMap((difference) => difference.removed.flatMap((node) => [...node.walk()]));
  const added = differences.flatMap((difference) => difference.added);
  const context = contextOf(differences).filter((node) => !removed.includes(node));
  const [holes, runs] = [new Map<Node, string>(), new Map<Node, string>()];
  const defined = new Set<string>();
  const names = new Map<string, string>();
  const nameFor = (key: string) => {
    if (!names.has(key)) names.set(key, String.fromCodePoint(65 + names.size));
    return names.get(key) ?? "";
  };

  const addedKeys = new Set(added.flatMap((node) => [...node.walk()].map(({ key }) => key)));
  const isCarriedOver = (node: Node | undefined) =>
    node?.lineage.some((old) => removed.includes(old) && old.children.length > 1 && addedKeys.has(old.key));

  const binder: Binder = {
    holeFor(node) {
      const usesOwn = node.leaves().some(isOwnVariable);
      // A constant inside code that is carried over whole is the same as a new one only by chance.
      const moved = twinsOf(node, removed).filter((old) => usesOwn || !isCarriedOver(old.parent));
      const twins = moved.length === 0 && usesOwn ? twinsOf(node, context).slice(0, 1) : moved;
      for (const twin of twins) holes.set(twin, nameFor(`${twin.kind === "text"} ${node.unbracketed.key}`));
      return twins[0] && holes.get(twins[0]);
    },
    runFor(siblings) {
      const list = removed.find((old) => spills(old, siblings));
      if (list) runs.set(list, nameFor(`all of ${list.key}`));
      return list && { hole: nameFor(`all of ${list.key}`), length: list.items.length };
    },
    allows(variable) {
      const declared = [...declarationsOf(variable), ...bindingsOf(variable).map(({ node }) => node)];
      if (declared.some((name) => added.some((node) => node.contains(name)))) return true;
      if (fix.definitions.has(variable.text)) defined.add(variable.text);
      return defined.has(variable.text);
    },
  };
  return { binder, holes, runs, defined };
}

/** The unchanged code around the differences, nearest first. */
function contextOf(differences: Difference[]): Node[] {
  const ranges = differences.map(rangeOf);
  const distance = (node: Node) => Math.min(...ranges.map(({ start }) => Math.abs(node.start - start)));
  const isUnchanged = (node: Node) => !differences.some(({ parent }) => parent.lineage.includes(node));
  const nodes = [...new Set(differences.flatMap(statementsOf))].flatMap((statement) => statement.head());
  return nodes.filter(isUnchanged).sort((a, b) => distance(a) - distance(b));
}

/** Brackets go with what they hold. */
function twinsOf(node: Node, candidates: Node[]): Node[] {
  const twins = candidates.filter((old) => areTwins(old.unbracketed, node.unbracketed));
  const outermost = twins.filter(({ parent }) => !parent || !twins.includes(parent));
  // In `fs = require("fs")` the name and the string are the same only by habit.
  const ofItsSort = outermost.filter(({ kind }) => (kind === "text") === (node.kind === "text"));
  return ofItsSort.length > 0 ? ofItsSort : outermost;
}

/** A method's or keyword's name is what the rule is about, so it is a hole only where it becomes a string, or was one. */
function areTwins(old: Node, node: Node): boolean {
  if (!old.isNamed || old.key !== node.key || old.key === "") return false;
  if (old.is("arguments") || node.is("arguments")) {
    const isSameCall = old.siblings[old.index - 1]?.key === node.siblings[node.index - 1]?.key;
    return old.kind === node.kind && (old.items.length > 0 || isSameCall);
  }
  if (old.isLabel || node.isLabel)
    return old.kind === "text" || node.kind === "text" || (old.isLabel && isOwnVariable(node));
  // Of `m.x` and `x`, or `m.x` and `m.y`, nothing is carried over.
  const isWholeName = !old.parent || !referenceOf(old.parent) || !referenceOf(node.parent ?? node);
  return isWholeName && (!referenceOf(node) || referenceOf(old) !== undefined);
}

/** Whether these siblings begin with all the items of an old list, as when `f([a, b])` becomes `f(a, b)`. */
function spills(list: Node, siblings: Node[]): boolean {
  const { items } = list;
  const home = siblings[0]?.parent;
  const areLists = list.is("lists") && home?.is("lists") && (!list.is("arguments") || home.is("arguments"));
  return Boolean(areLists) && items.length > 0 && items.every(({ key }, index) => siblings[index]?.key === key);
}
