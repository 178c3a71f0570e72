// Imports of a whole module, which the code then calls or takes members from.

import type { Binding, Changes, Codebase, Failure, Import, Missing, Node, SourceFile } from "@reflexion/core";
import { replaceImport } from "@reflexion/rewrite";
import { bindingsOf, isGuarded, usesOf } from "@reflexion/syntax";
import { callOf, isOutside } from "../code.ts";
import { blamedStatements } from "../use.ts";

/** What code does with an import. */
export interface Usage {
  calls: Node[];
  members: string[];
  /** It is also handed to other code, which may do anything with it. */
  isPassedOn: boolean;
}

const MOST_FILES = 5000;

/** The one that the failure is about. A compiler to CommonJS calls it by its default member. */
export function wholeImportBehind(failure: Failure, { name }: Missing, project: Codebase): Binding | undefined {
  const statements = blamedStatements(failure, project, 1);
  const [statement] = statements;
  const defaultMember = statement?.source.dialect.imports.defaultMember;
  if (!statement || !defaultMember) return undefined;
  const imported = name === defaultMember ? statement.source.bindingsIn(statement) : [];
  const isBlamed = (use: Node) => name === defaultMember || name === (callOf(use) ? use.text : memberOf(use));
  const used = statements
    .flatMap((each) => each.head())
    .filter((node) => node.isVariable && node.line === failure.line && isBlamed(node));
  const isTaken = (binding: Binding) => !binding.member || (binding.member === "*" && !imported.includes(binding));
  return [...imported, ...used.flatMap(bindingsOf)].find((binding) => isTaken(binding) && isOutside(binding));
}

export function usageOf(binding: Binding): Usage {
  const uses = usesOf(binding);
  const isType = ({ kind }: Node) => kind === "type_identifier";
  return {
    calls: uses.flatMap((use) => callOf(use) ?? []),
    members: [...new Set(uses.flatMap((use) => memberOf(use) ?? []))],
    isPassedOn: uses.some((use) => !callOf(use) && !memberOf(use) && !isType(use)),
  };
}

/** The project's imports of the same module in the same way, but for those that may be right as they are. */
export function importsLike(
  { module, member, node }: Binding,
  project: Codebase,
  paths: readonly string[] = project.pathsWith(module, node.source.dialect).slice(0, MOST_FILES),
): Binding[] {
  const isLike = (other: Binding) =>
    other.module === module && other.member === member && other.node.statement.kind === node.statement.kind;
  const holders = paths.filter((path) => project.textOf(path)?.includes(module));
  const bindings = holders.flatMap((path) => project.source(path)?.bindings ?? []);
  return bindings.filter((other) => isLike(other) && !isGuarded(other.node) && !usesOf(other).some(isTested));
}

/** Each takes this member instead, under the name that it had, so none of its uses changes. */
export function repointed(bindings: readonly Binding[], member: string): Changes {
  const files = new Map<string, SourceFile>();
  for (const { module, local, node } of bindings) {
    const file = files.get(node.source.path) ?? node.source;
    const isIt = (other: Binding) => other.module === module && other.local === local && other.member !== member;
    const binding = file.bindings.find(isIt);
    if (binding) files.set(file.path, withImport(binding, { module, member: member || undefined, alias: local }));
  }
  return Object.fromEntries([...files].map(([path, { text }]) => [path, text]));
}

function withImport(binding: Binding, imported: Import): SourceFile {
  const { source } = binding.node;
  const edits = replaceImport(binding, imported).toSorted((a, b) => b.start - a.start);
  return source.withText(
    edits.reduce((old, { start, end, text }) => old.slice(0, start) + text + old.slice(end), source.text),
  );
}

/** As in `a.b ?? a`, which serves both versions. */
function isTested(use: Node): boolean {
  return !callOf(use) && !(use.parent && callOf(use.parent)) && isGuarded(use);
}

function memberOf(use: Node): string | undefined {
  return use.index === 0 && use.parent?.is("members") ? use.siblings.at(-1)?.text : undefined;
}
