import type { Binding, Import, Reference, SourceFile } from "@reflexion/core";
import { bindingsOf, declarerOf, isSamePath, startsWith, usesOf } from "@reflexion/syntax";
import type { RuleOf } from "../rule.ts";
import type { Fix } from "./fix.ts";
import { statementsDefining } from "./preamble.ts";

/** Names that read the same as before, and now come from somewhere else. */
export function importMoves(fix: Fix): RuleOf<"move">[] {
  const gained = outsideOnly(newIn(fix.after, fix.before));
  return [...blamedMoves(gained, fix), ...reboundMoves(gained, fix)];
}

/** `import a as x` became `import b as x`, and `x.name` was what failed. */
function reboundMoves(gained: Binding[], fix: Fix): RuleOf<"move">[] {
  const blamed = fix.suspects.filter(({ tie, statement }) => tie === "blamed" && statement.source === fix.before);
  const leaves = blamed.flatMap(({ statement }) => statement.head()).filter(({ isVariable }) => isVariable);
  return leaves.flatMap((leaf) => {
    const [was] = bindingsOf(leaf);
    const heir = was && gained.find(({ local, path }) => local === was.local && !isSamePath(path, was.path));
    const name = leaf.parent?.is("members") ? leaf.siblings.at(-1)?.text : undefined;
    if (!heir || !name || !fix.told.has(name)) return [];
    return [
      moveOf(
        [...was.path, name],
        { path: [...heir.path, name], via: { module: heir.module, member: heir.member } },
        fix,
      ),
    ];
  });
}

/** The old import may well stay, as the fallback of the new one. */
function blamedMoves(gained: Binding[], fix: Fix): RuleOf<"move">[] {
  return blamedImports(fix).flatMap((lost) => {
    const isUnused = usesOf(lost).length === 0 && fix.told.has(lost.local);
    const heir =
      gained.find(({ local, path }) => local === lost.local && !isSamePath(path, lost.path)) ??
      gained.find((other) => isUnused && gained.length === 1 && usesOf(other).length === 0);
    return heir ? [moveOf(lost.loads, { path: heir.loads, via: importOf(heir) }, fix)] : [];
  });
}

/** What moved is the name that the failure tells of: a missing module takes all that is in it along. */
export function moveOf(from: string[], to: Reference, { told, before }: Fix): RuleOf<"move"> {
  const { importOf: importAt, bind } = before.dialect.imports;
  const sharesEnd = (length: number) => from.at(-length) === to.path.at(-length);
  // In `Queue.Queue`, the word tells of the module.
  const isTold = (index: number) => told.has(from[index] ?? "") && from.indexOf(from[index] ?? "") === index;
  const isAnyTold = from.some((part) => told.has(part));
  let cut = 0;
  while (isAnyTold && cut + 1 < Math.min(from.length, to.path.length)) {
    if (!sharesEnd(cut + 1) || isTold(from.length - cut - 1)) break;
    cut++;
  }
  const [old, path] = [from.slice(0, from.length - cut), to.path.slice(0, to.path.length - cut)];
  const isViaTooDeep = cut > 0 && to.via && !startsWith(path, bind(to.via).path);
  const via = isViaTooDeep ? importAt(path, "module") : to.via;
  const word = old.at(-1) ?? "";
  // An alias for the old name is the teacher's way of keeping its own code as it was.
  const hasOldName = via?.alias === word && via.member !== undefined;
  const isKept = word === path.at(-1) && told.has(word);
  return {
    kind: "move",
    dialect: before.dialect.name,
    from: old,
    to: { path, via: hasOldName ? { ...via, alias: undefined } : via },
    rung: 1,
    told: isKept ? word : undefined,
  };
}

/** A blamed import that was only deleted. */
export function drops(fix: Fix): RuleOf<"move">[] {
  const isStillBound = ({ local }: Binding) => fix.after.bindings.some((other) => other.local === local);
  const isOnlyDeleted = (lost: Binding) =>
    !isStillBound(lost) &&
    fix.differences.some(({ removed, added }) => !added[0] && removed.some((node) => node.contains(lost.node)));
  return blamedImports(fix)
    .filter(isOnlyDeleted)
    .flatMap(({ local, loads }) => [loads.at(-1) ?? "", local].find((name) => fix.told.has(name)) ?? [])
    .map((name) => ({ kind: "move", dialect: fix.before.dialect.name, from: [name], rung: 1, told: name }));
}

/** What the blamed file gained: the name that the failure missed, or else imports that work by being there. */
export function additions(fix: Fix): RuleOf<"add">[] {
  const common = { kind: "add", dialect: fix.before.dialect.name, rung: 0 } as const;
  const blamed = fix.suspects.filter(({ statement }) => statement.source === fix.before).slice(0, 1);
  const words = blamed.flatMap(({ statement }) => statement.head()).map(({ text }) => text);
  const isMissed = (name: string | undefined) => name !== undefined && fix.told.has(name) && words.includes(name);

  const imported = outsideOnly(newIn(fix.after, fix.before)).flatMap((binding) => {
    const name = [binding.loads.at(-1), binding.local].find(isMissed);
    const needs = { imports: [importOf(binding)], statements: [] };
    return name ? [{ ...common, name, needs, told: binding.loads.at(-1) === name ? name : undefined }] : [];
  });
  const defined = [...fix.definitions.keys()].filter(isMissed).flatMap((name) => {
    const isNewName = !fix.before.leavesWith(name).some(declarerOf);
    const statements = isNewName ? statementsDefining([name], fix) : undefined;
    return statements ? [{ ...common, name, needs: { imports: [], statements } }] : [];
  });
  const named = [...imported, ...defined];
  const silent = silentImports(fix);
  return named.length > 0 || silent.length === 0 ? named : [{ ...common, needs: { imports: silent, statements: [] } }];
}

/** New imports that no name in the file uses, such as a trait's. */
export function silentImports({ before, after }: Fix): Import[] {
  return outsideOnly(newIn(after, before))
    .filter((binding) => usesOf(binding).length === 0)
    .map(importOf);
}

function blamedImports({ before, suspects }: Fix): Binding[] {
  const isBlamed = ({ node }: Binding) =>
    suspects.some(({ statement, tie }) => statement === node.statement && ["blamed", "mention"].includes(tie));
  return outsideOnly(before.bindings).filter(isBlamed);
}

function newIn(source: SourceFile, other: SourceFile): Binding[] {
  const isSame = (a: Binding, b: Binding) => a.local === b.local && isSamePath(a.loads, b.loads);
  const count = (binding: Binding, { bindings }: SourceFile) => bindings.filter((each) => isSame(each, binding)).length;
  return source.bindings.filter((binding) => count(binding, source) > count(binding, other));
}

function outsideOnly(bindings: Binding[]): Binding[] {
  return bindings.filter(({ module, node: { source } }) => !source.project.filesOf(module, source));
}

function importOf({ module, member, alias }: Binding): Import {
  return { module, member, alias };
}
