import type { Binding, Node, Revision, SourceFile } from "@reflexion/core";
import { codebaseOf, declarationsIn, isInImport, isSamePath, pathsOf, referenceOf, usesOf } from "@reflexion/syntax";
import { diffArrays } from "diff";

const MOST_FILES_SEARCHED = 50;

/**
 * Whether a file's change does nothing but rename, move or drop outside names that are gone. That is the one way in
 * which a test may change: its values, operators and count stay.
 */
export function onlyMigrates(path: string, { before, after }: Revision, gone: readonly string[]): boolean {
  const [old, now] = [before, after].map((workspace) => codebaseOf(workspace).source(path));
  if (!old || !now || gone.length === 0 || now.syntaxErrors > old.syntaxErrors) return false;
  const words = new Set(gone.map((name) => name.split(/[.:/]+/).at(-1) ?? name));
  return importsMigrate(old, now, words) && codeMigrates(old, now, words);
}

/** An import may go if it names what is gone or nothing uses it any more. What comes is from outside the project. */
function importsMigrate(old: SourceFile, now: SourceFile, gone: ReadonlySet<string>): boolean {
  const lacks = (file: SourceFile) => (binding: Binding) =>
    !file.bindings.some(({ local, loads }) => local === binding.local && isSamePath(loads, binding.loads));
  const isOwn = ({ module, node }: Binding) => node.source.project.filesOf(module, node.source) !== undefined;
  const isUnused = ({ local }: Binding) => !now.leavesWith(local).some((leaf) => leaf.isVariable && !isInImport(leaf));
  const mayGo = (binding: Binding) =>
    !isOwn(binding) &&
    (binding.loads.some((part) => gone.has(part)) || (usesOf(binding).length > 0 && isUnused(binding)));
  // An import that takes the name of something else would change what the test means.
  const isFree = ({ local, path }: Binding) =>
    local !== "*" &&
    !old.leavesWith(local).some((leaf) => leaf.isVariable && !isInImport(leaf) && !mayBecome(leaf, path, gone));
  return (
    old.bindings.filter(lacks(now)).every(mayGo) &&
    now.bindings.filter(lacks(old)).every((each) => !isOwn(each) && isFree(each))
  );
}

function mayBecome(variable: Node, path: readonly string[], gone: ReadonlySet<string>): boolean {
  return pathsOf(variable).some((known) => isSamePath(known, path) || known.some((part) => gone.has(part)));
}

function codeMigrates(old: SourceFile, now: SourceFile, gone: ReadonlySet<string>): boolean {
  const [oldTokens = [], tokens = []] = [old, now].map(({ root }) => tokensOf(root));
  const isDropped = (token: Node) =>
    token.lineage.some((node) => node.is("keywords") && gone.has(node.children[0]?.text ?? ""));
  const parts = diffArrays(oldTokens, tokens, { comparator: (a, b) => keyOf(a) === keyOf(b) });
  return parts.every(({ removed, added, value }, index) => {
    if (added) return parts[index - 1]?.removed === true;
    if (!removed) return true;
    const next = parts[index + 1];
    if (!next?.added) return dropsWholeKeywords(value, isDropped);
    return value.length === next.value.length && value.every((token, at) => isRenamed(token, next.value[at], gone));
  });
}

function dropsWholeKeywords(tokens: readonly Node[], isDropped: (token: Node) => boolean): boolean {
  return tokens.every(isDropped) && tokens[0]?.isLabel === true;
}

/** The code outside the imports, with a name such as `a.b.c` as one token. */
function tokensOf(node: Node): Node[] {
  if (node.parent?.is("blocks") && isInImport(node)) return [];
  return node.isLeaf || isName(node) ? [node] : node.children.flatMap(tokensOf);
}

function isName(node: Node): boolean {
  const [object] = node.children;
  return node.isVariable || (node.is("members") && object !== undefined && isName(object));
}

/** With its depth in blocks, so that a line cannot slip under a condition. */
function keyOf(token: Node): string {
  return `${token.lineage.filter((node) => node.is("blocks")).length} ${token.key}`;
}

function isRenamed(old: Node, now: Node | undefined, gone: ReadonlySet<string>): boolean {
  if (!now || !(isName(old) || old.isLabel) || !(isName(now) || now.isLabel)) return false;
  const path = referenceOf(old)?.path;
  if (path) return path.some((part) => gone.has(part)) && (referenceOf(now) !== undefined || isBuiltInMember(now));

  // A member of a value whose type is unknown, or a keyword: only that one word may differ.
  const [was = [], is = []] = [old, now].map((name) => name.leaves().map(({ text }) => text));
  const differing = was.flatMap((word, at) => (word === is[at] ? [] : [{ word, heir: is[at] ?? "" }]));
  const isOwnRoot = !old.isLabel && was[0] !== is[0];
  return (
    was.length === is.length &&
    !isOwnRoot &&
    differing.every(({ word, heir }) => gone.has(word) && !isDeclaredInProject(heir, now) && assertsTheSame(word, heir))
  );
}

function isBuiltInMember(name: Node): boolean {
  const [root] = name.leaves();
  return root !== undefined && referenceOf(root) !== undefined;
}

function isDeclaredInProject(word: string, { source }: Node): boolean {
  const files = source.project.sourcesWith(word, source.dialect, MOST_FILES_SEARCHED);
  return files.some((file) => declarationsIn(file, word).some((name) => name.parent?.is("scopes") || name.isLabel));
}

/** `assertEquals` may become `assertEqual`, and not `assertTrue` or `assertNotEqual`. */
function assertsTheSame(word: string, heir: string): boolean {
  if (!/^assert[A-Z]/.test(word)) return true;
  const [was = [], is = []] = [word, heir].map((name) => name.match(/[A-Z][a-z]{0,3}/g) ?? ([] as string[]));
  return was.includes("Not") === is.includes("Not") && is.some((stem) => stem !== "Not" && was.includes(stem));
}
