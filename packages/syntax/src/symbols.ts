import { posix } from "node:path";
import type { Binding, Node, Reference, SourceFile } from "@reflexion/core";
import { isDeclared, isLocal } from "./declarations.ts";

const MOST_REEXPORTS = 3;
const FOLDER_MODULES = ["__init__", "index", "mod", "lib"];

const knownPaths = new WeakMap<Node, string[][]>();

/** The outside name that a node stands for: an import or a member of one, or a built-in. */
export function referenceOf(node: Node): Reference | undefined {
  const [root, ...members] = chainOf(node) ?? [];
  if (!root || isInImport(node)) return undefined;
  const bindings = bindingsOf(root);
  if (bindings.length === 0) return members.length === 0 && !isDeclared(root) ? { path: [root.text] } : undefined;
  const [path] = pathsOf(node);
  if (!path) return undefined;
  const deepest = bindings.filter(({ loads }) => startsWith(path, loads)).sort(byDepth)[0];
  const { module, member, alias } = deepest ?? { module: path[0] ?? "" };
  return { path, via: { module, member, alias } };
}

/** Every outside name that a node may stand for. There are several after `try: import a as x / except: import b as x`. */
export function pathsOf(node: Node): string[][] {
  const paths = knownPaths.get(node) ?? resolve(node);
  knownPaths.set(node, paths);
  return paths;
}

function resolve(node: Node): string[][] {
  const [root, ...rest] = chainOf(node) ?? [];
  if (!root || isInImport(node)) return [];
  const members = rest.map(({ text }) => text);
  const bindings = bindingsOf(root);
  if (bindings.length > 0) return bindings.flatMap((binding) => follow(binding, members, MOST_REEXPORTS));
  const stars = node.source.bindings.filter(({ local }) => local === "*");
  return [[], ...stars.map(({ path }) => path)].map((prefix) => [...prefix, root.text, ...members]);
}

/** A variable that is neither imported nor declared: a built-in, or a mistake. */
export function isUndefined(node: Node): boolean {
  return node.isVariable && bindingsOf(node).length === 0 && !isDeclared(node);
}

/** The imports that give this variable its value. */
export function bindingsOf(variable: Node): Binding[] {
  const { source, text } = variable;
  const bindings = source.bindings.filter((binding) => binding.local === text && isVisible(binding, variable));
  return bindings.length > 0 && isLocal(variable) ? [] : bindings;
}

/** The imports that code at this node can use, or code at the top of the file. */
export function visibleBindings(source: SourceFile, site: Node | undefined): Binding[] {
  return source.bindings.filter((binding) => isVisible(binding, site));
}

function isVisible({ node }: Binding, site: Node | undefined): boolean {
  const scope = node.lineage.find((ancestor) => ancestor.is("scopes") || isInlineModule(ancestor));
  // Nor does an inline module see the imports around it.
  const module = site?.lineage.find(isInlineModule);
  if (module && !module.contains(node) && !/use super::\*/.test(module.text)) return false;
  return !scope || (site !== undefined && scope.contains(site));
}

/** The body of Rust's `mod tests { … }`, which has imports of its own. */
export function isInlineModule(node: Node): boolean {
  return node.is("blocks") && node.parent?.kind === "mod_item";
}

/** The variables, outside any import, that take their value from this one. */
export function usesOf(binding: Binding): Node[] {
  const leaves = binding.node.source.leavesWith(binding.local);
  return leaves.filter((leaf) => leaf.isVariable && !isInImport(leaf) && bindingsOf(leaf).includes(binding));
}

/** Whether a string or a comment uses the import's name, as a quoted annotation does. */
export function isQuoted({ node: { source }, local }: Binding): boolean {
  const { quotesName, needsUnseen } = source.dialect;
  if (needsUnseen?.(source.text, local)) return true;
  return source.leavesWith(local).some(({ kind, text }) => kind === "text" && quotesName?.(text, local));
}

/** Whether the code is under a `try` or a test of versions, and so may be right as it is. */
export function isGuarded(node: Node): boolean {
  return node.lineage.some((ancestor) => node.source.dialect.isGuard?.(ancestor));
}

export function isInImport(node: Node): boolean {
  const { statement } = node;
  return node.source.bindingsIn(statement).length > 0;
}

/** Whether other files may take this name from the file that imports it. */
export function isReexported({ node: { source }, local }: Binding): boolean {
  const { project, path, dialect } = source;
  // An import of some other member cannot reach it, whatever words its file has.
  const mayTakeIt = ({ member }: Binding) => [undefined, local, "*", dialect.imports.defaultMember].includes(member);
  const importsFromHere = (other: SourceFile | undefined) =>
    other?.bindings.filter(mayTakeIt).some(({ module }) => project.filesOf(module, other)?.includes(path));
  // Only a file that spells this one's name can import it, unless this one stands for its folder.
  const { name, dir } = posix.parse(path);
  const mayImport = (other: string) =>
    FOLDER_MODULES.includes(name)
      ? other.startsWith(dir) || project.textOf(other)?.includes(posix.basename(dir))
      : project.textOf(other)?.includes(name);
  return project
    .pathsWith(local, dialect)
    .some((other) => other !== path && mayImport(other) && importsFromHere(project.source(other)));
}

export function startsWith(path: readonly string[], prefix: readonly string[]): boolean {
  return prefix.every((part, index) => path[index] === part);
}

export function isSamePath(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && startsWith(a, b);
}

export function byDepth(a: Binding, b: Binding): number {
  return b.loads.length - a.loads.length;
}

/** `a.b.c` as its three names. */
function chainOf(node: Node): Node[] | undefined {
  if (node.isVariable) return [node];
  const [object, name] = [node.children[0], node.children.at(-1)];
  const chain = node.is("members") && object ? chainOf(object) : undefined;
  return chain && name && [...chain, name];
}

/** A name that the project imports from itself is an outside one if that file imports it in turn. */
function follow(binding: Binding, members: string[], depth: number): string[][] {
  const { source } = binding.node;
  const files = source.project.filesOf(binding.module, source);
  if (!files) return [[...binding.path, ...members]];
  const [name, ...rest] = binding.member && binding.member !== "*" ? [binding.member, ...members] : members;
  if (depth === 0) return [];
  const inner = files.flatMap((file) => source.project.source(file)?.bindings ?? []);
  return inner.filter(({ local }) => local === name).flatMap((next) => follow(next, rest, depth - 1));
}
