import { posix } from "node:path";
import type { Node, SourceFile } from "@reflexion/core";

/** Fields under a declaration that use names and declare none. */
const USING_FIELDS = ["type", "value", "subscript", "index"];

const known = new WeakMap<SourceFile, Map<string, Node[]>>();

/** Whether the project itself declares this variable, where the variable can see it. */
export function isDeclared(variable: Node): boolean {
  if (declarationsOf(variable).length > 0) return true;
  const { source, text } = variable;
  if (!source.dialect.sharesFolder) return false;
  return source.project
    .sourcesWith(text, source.dialect, 50)
    .filter(({ path }) => posix.dirname(path) === posix.dirname(source.path))
    .some((other) => declarationsIn(other, text).some((name) => scopeOf(name) === undefined));
}

/** The names in its own file that give this variable a value, nearest first. */
export function declarationsOf(variable: Node): Node[] {
  const distance = ({ start }: Node) => (start <= variable.start ? variable.start - start : start);
  return declarationsIn(variable.source, variable.text)
    .filter((name) => !name.isLabel && isSeenFrom(name, variable))
    .sort((a, b) => distance(a) - distance(b));
}

/** Every declaration of the word in a file, as a variable or as a member. */
export function declarationsIn(source: SourceFile, word: string): Node[] {
  const byWord = known.get(source) ?? new Map<string, Node[]>();
  const found = byWord.get(word) ?? source.leavesWith(word).filter((leaf) => declarerOf(leaf) !== undefined);
  known.set(source, byWord.set(word, found));
  return found;
}

/** The node that declares this name, if it is a declaration's name. */
export function declarerOf(name: Node): Node | undefined {
  const { declarations } = name.source.dialect;
  for (const node of name.lineage) {
    const { parent } = node;
    if (!parent || parent.is("blocks") || node.kind === "text") return undefined;
    if (USING_FIELDS.some((field) => parent.field(field) === node)) return undefined;
    if (parent.is("members") && !node.isLabel) return undefined;
    const field = Object.hasOwn(declarations, parent.kind) ? declarations[parent.kind] : undefined;
    if (field === "" || (field && isInField(node, parent.field(field)))) return parent;
  }
  return undefined;
}

/** Go's `a, b int` repeats its field, and the parser gives only the first. */
function isInField(node: Node, first: Node | undefined): boolean {
  return node === first || (node.kind === first?.kind && node.siblings[node.index - 1]?.kind === ",");
}

/** Whether code at this place would take the word for something of the project's own. */
export function isShadowedAt(word: string, site: Node | undefined, source: SourceFile): boolean {
  const names = declarationsIn(source, word).filter(({ isVariable }) => isVariable);
  return names.some((name) => (site ? isSeenFrom(name, site) : scopeOf(name) === undefined));
}

/** Whether a function around the variable declares its name, so that it is not the file's import of that name. */
export function isLocal(variable: Node): boolean {
  return declarationsOf(variable).some(
    (name) => scopeOf(name)?.is("classes") === false && variable.source.bindingsIn(name.statement).length === 0,
  );
}

function isSeenFrom(name: Node, site: Node): boolean {
  const scope = scopeOf(name);
  if (!scope?.is("classes")) return scope?.contains(site) ?? true;
  return site.lineage.find((node) => node.is("scopes")) === scope;
}

/** A function's own name belongs to the scope around it. */
function scopeOf(name: Node): Node | undefined {
  const isOwnName = name.parent?.field("name") === name;
  return name.lineage.slice(isOwnName ? 2 : 1).find((node) => node.is("scopes"));
}
