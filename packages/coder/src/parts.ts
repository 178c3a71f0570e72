// What a file is made of, as far as a reply could lose it.

import type { Node, SourceFile } from "@reflexion/core";
import { type Definition, definitionsOf, isInImport } from "@reflexion/syntax";

/** The definitions that other code can name: those outside any function. */
export function sharedDefinitions(file: SourceFile): Definition[] {
  const isFunction = (node: Node) => node.is("scopes") && !node.kind.includes("class");
  return definitionsOf(file).filter(({ node }) => !node.lineage.slice(1).some(isFunction));
}

export function fullName({ within, name }: Definition): string {
  return [...within, name].join(".");
}

/** Whether it is reached through an object or a type. */
export function isMember({ node }: Definition): boolean {
  return node.parent !== node.source.root || node.field("receiver") !== undefined;
}

/** What `before` defines and `after` does not. A name that two classes or two branches define counts twice. */
export function lostDefinitions(before: SourceFile, after: SourceFile): Definition[] {
  const left = new Map<string, number>();
  for (const name of sharedDefinitions(after).map(fullName)) left.set(name, (left.get(name) ?? 0) + 1);
  const imported = new Set(after.bindings.map(({ local }) => local));
  return sharedDefinitions(before).filter((definition) => {
    const name = fullName(definition);
    const count = left.get(name) ?? 0;
    // A variable may be assigned any number of times.
    if (definition.isScope) left.set(name, count - 1);
    return count <= 0 && !imported.has(definition.within[0] ?? name);
  });
}

/** The statements at the top of a file that neither define nor import, such as a script's own work. */
export function plainStatements(file: SourceFile): Node[] {
  const defining = new Set(sharedDefinitions(file).map(({ node }) => node.lineage.at(-2)));
  const isText = (statement: Node) => statement.children.length === 1 && statement.children[0]?.is("strings");
  const attributes = new Set(file.root.items.flatMap((statement) => statement.attributes));
  return file.root.items.filter(
    (node) => !(defining.has(node) || attributes.has(node) || isInImport(node) || isText(node)),
  );
}
