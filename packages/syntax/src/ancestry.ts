// The outside types that the project's own classes extend. A member that is gone from one is gone from its heirs.

import type { Codebase, Dialect, Node } from "@reflexion/core";
import { declarationsIn, declarerOf } from "./declarations.ts";
import { pathsOf, referenceOf } from "./symbols.ts";

const MOST_FILES = 50;
const MOST_GENERATIONS = 6;

/** The project's definitions of this name. */
export function definitionsNamed(name: string, project: Codebase, dialect: Dialect): Node[] {
  return project
    .sourcesWith(name, dialect, MOST_FILES)
    .flatMap((file) => declarationsIn(file, name))
    .flatMap((leaf) => (leaf.parent?.field("name") === leaf ? (declarerOf(leaf) ?? []) : []));
}

export function outsideBasesOf(type: Node, generations = MOST_GENERATIONS): string[][] {
  if (!type.is("classes") || generations === 0) return [];
  const { project, dialect } = type.source;
  const heritage = type.items.filter((item) => item !== type.field("name") && item !== type.field("body"));
  return heritage
    .flatMap(({ items }) => items)
    .flatMap((base) => {
      const reference = referenceOf(base);
      if (reference) return reference.via ? pathsOf(base) : [];
      const own = definitionsNamed(base.leaves().at(-1)?.text ?? "", project, dialect);
      return own.filter((other) => other !== type).flatMap((other) => outsideBasesOf(other, generations - 1));
    });
}

/** For the `name` of `self.name`, the outside types that it may be inherited from. */
export function basesBehind(member: Node): string[][] {
  const isOfInstance = member.isLabel && /^(?:self|this|cls)$/.test(member.siblings[0]?.text ?? "");
  const type = isOfInstance ? member.lineage.find((node) => node.is("classes")) : undefined;
  return type ? outsideBasesOf(type) : [];
}
