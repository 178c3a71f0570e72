import type { Node } from "@reflexion/core";
import { declarerOf, isInImport } from "@reflexion/syntax";
import type { Template } from "../rule.ts";
import type { Difference } from "./differences.ts";
import type { Fix } from "./fix.ts";
import { templateOf } from "./template.ts";

/** The statements that a fix inserted, by the names that they declare. */
export function definitionsIn(differences: Difference[]): Map<string, Node> {
  const inserted = differences.flatMap(({ parent, removed, added }) =>
    parent.is("blocks") && removed.length === 0 ? added.filter((node) => !isInImport(node)) : [],
  );
  const isOuterName = (leaf: Node) =>
    leaf.isVariable && declarerOf(leaf) && !leaf.lineage.some((node) => node.is("lists") && node.parent?.is("scopes"));
  return new Map(
    inserted.flatMap((statement) =>
      statement
        .head()
        .filter(isOuterName)
        .map(({ text }) => [text, statement] as const),
    ),
  );
}

/** The new statements that define these names, and those that they need in turn. Undefined if one needs more. */
export function statementsDefining(names: string[], { definitions }: Fix): Template[] | undefined {
  const wanted = new Set(names.flatMap((name) => definitions.get(name) ?? []));
  const templates = new Map<Node, Template>();
  for (const statement of wanted) {
    const declared = statement.leaves().filter(declarerOf);
    const template = templateOf([statement], {
      holeFor: () => undefined,
      runFor: () => undefined,
      allows({ text }) {
        const definition = definitions.get(text);
        if (definition) wanted.add(definition);
        return definition !== undefined || declared.some((name) => name.text === text);
      },
    });
    if (!template) return undefined;
    templates.set(statement, template);
  }
  return [...templates].sort(([a], [b]) => a.start - b.start).map(([, template]) => template);
}
