import type { Binding, Import, Node } from "@reflexion/core";
import {
  declarationsIn,
  isInImport,
  isQuoted,
  isReexported,
  isSamePath,
  isShadowedAt,
  pathsOf,
  startsWith,
  usesOf,
} from "@reflexion/syntax";
import { Draft, type TextEdit } from "../edit/draft.ts";
import { removeImport, replaceImport } from "../edit/imports.ts";
import { hasOtherMeaning, isOwnModule, isTaken, spellingBy } from "../edit/spell.ts";
import type { Pattern, RuleOf } from "../rule.ts";

type Move = RuleOf<"move">;

/** A move where the name is used, as in `m.x`. */
export function patternOfMove({ from, to }: Move): Pattern[] {
  return to ? [{ is: "splice", of: [{ is: "symbol", path: from }], into: [to] }] : [];
}

/** The imports in this statement that load the name that moved, as in `from m import x`. */
export function movedImports({ from, to }: Move, statement: Node): Binding[] {
  const isMoved = ({ loads, local }: Binding) =>
    to ? startsWith(loads, from) : [local, loads.at(-1)].includes(from[0]);
  const { source } = statement;
  const isOutside = ({ module }: Import) => !isOwnModule(module, source);
  const moved = source.bindingsIn(statement).filter((binding) => isMoved(binding) && isOutside(binding));
  return moved.length > 0 && to?.via && !isOutside(to.via) ? [] : moved;
}

/** Points these imports, all of one statement, at the new place. Their uses follow if the name changes. */
export function moveImports(move: Move, moved: Binding[], statement: Node): Draft {
  const draft = new Draft(statement.source);
  const bindings = moved.filter((binding) => isMovable(move, binding));
  const targets = bindings.map((binding) => targetOf(move, binding));
  const renames = bindings.flatMap((binding, index) => renameUses(move, binding, targets[index]));
  const whole = moduleSwap(bindings, targets);
  draft.apply([...renames, ...(whole ? [whole] : [])]);
  if (whole) return draft;

  for (const [index, { node }] of [...bindings.entries()].reverse()) {
    const binding = draft.source.bindings.find((other) => other.node.start === draft.follow(node.start));
    const target = targets[index];
    if (binding) draft.apply(target ? replaceImport(binding, target) : [removeImport(binding)]);
  }
  return draft;
}

/** An import may go only if no use of it is left with nothing, or with something else of the same name. */
function isMovable({ to }: Move, binding: Binding): boolean {
  const { source } = binding.node;
  if (to?.via) return true;
  const word = to?.path[0] ?? binding.local;
  const uses = usesOf(binding);
  if (!to && uses.length > 0 && !source.dialect.isBuiltIn?.(word)) return false;
  if (isReexported(binding)) return false;
  if (word === binding.local && (to?.path.length ?? 1) === 1)
    return !uses.some((use) => isShadowedAt(word, use, source));
  return !isNameKept(binding) && !uses.some((use) => hasOtherMeaning(word, source, use));
}

/** Whether something that a renaming cannot reach knows the import by its name. */
function isNameKept(binding: Binding): boolean {
  return isQuoted(binding) || usesOf(binding).some(isShorthand) || isReexported(binding);
}

export function isShorthand(use: Node): boolean {
  return use.is("shorthands") || use.parent?.is("shorthands") === true;
}

function newPath({ from, to }: Move, { loads }: Binding): string[] {
  return [...(to?.path ?? []), ...loads.slice(from.length)];
}

/** Undefined when no import is needed any more. */
function targetOf(move: Move, binding: Binding): Import | undefined {
  const { source } = binding.node;
  const { importOf, bind, split } = source.dialect.imports;
  const via = move.to?.via;
  if (!via) return undefined;
  const path = newPath(move, binding);
  const isStar = binding.member === "*";
  const target = importOf(path, binding.member && !isStar ? "member" : "module");
  if (!target) return via;
  // The teacher's spelling keeps a prefix such as `node:`.
  const module = isSamePath(split(target.module), split(via.module)) ? via.module : target.module;
  const moved = { module, member: isStar ? "*" : target.member };
  if (binding.alias || isStar) return { ...moved, alias: binding.alias };

  const isRenamed = bind(moved).local !== binding.local && binding.path.length === binding.loads.length;
  const keepsName =
    isRenamed && (usesOf(binding).length === 0 || isTaken(moved, source) || isRebound(binding) || isNameKept(binding));
  return keepsName ? { ...moved, alias: binding.local } : moved;
}

/** Whether the file gives the name another value too, so that a use may mean either. */
function isRebound({ local, node: { source } }: Binding): boolean {
  const isElsewhere = (name: Node) => name.isVariable && !isInImport(name);
  const hasTwin = source.bindings.filter((other) => other.local === local).length > 1;
  return hasTwin || declarationsIn(source, local).some(isElsewhere);
}

function renameUses(move: Move, binding: Binding, target: Import | undefined): TextEdit[] {
  if (!move.to) return [];
  const { source } = binding.node;
  const path = newPath(move, binding);
  const text = target ? spellingBy(target, path, source) : path.join(source.dialect.imports.separator);
  // After `import a.b`, a use of `a` spells the name only together with its `.b`.
  const spellsIt = (node: Node) => pathsOf(node).some((found) => isSamePath(found, binding.loads));
  return usesOf(binding)
    .flatMap((use) => (isSamePath(binding.path, binding.loads) ? use : (use.lineage.find(spellsIt) ?? [])))
    .filter((node) => node.text !== text)
    .map(({ start, end }) => ({ start, end, text }));
}

/** When a whole statement moves and only its module changes, its layout can stay as it is. */
function moduleSwap(bindings: Binding[], targets: (Import | undefined)[]): TextEdit | undefined {
  const [first] = bindings;
  const module = targets[0]?.module;
  if (!first || first.clause || module === undefined) return undefined;
  const { statement, source } = first.node;
  const isWhole = source.bindingsIn(statement).length === bindings.length;
  const isSame = bindings.every(({ member, alias }, index) => {
    const target = targets[index];
    return target?.module === module && target.member === member && target.alias === alias;
  });
  // An import that the file has already is merged with that one, and not made twice.
  const isThere = source.bindings.some(
    (other) => other.module === module && other.node.statement.parent === statement.parent,
  );
  if (isThere) return undefined;
  const name = [...statement.walk()].findLast((node) => node.text === first.module && !bindsName(node, bindings));
  return isWhole && isSame && name ? { start: name.start, end: name.end, text: module } : undefined;
}

function bindsName(node: Node, bindings: Binding[]): boolean {
  return bindings.some((binding) => binding.member !== undefined && binding.node.contains(node));
}
