import type { Changes, Node, SourceFile, Workspace } from "@reflexion/core";
import {
  bindingsOf,
  codebaseOf,
  declarationsOf,
  declarerOf,
  dialectOf,
  isDeclared,
  isGuarded,
  isInImport,
  isSamePath,
  pathsOf,
} from "@reflexion/syntax";
import { NO_PREAMBLE } from "../edit/render.ts";
import { nameReplacedBy, namesItsSubject } from "../renaming.ts";
import type { Rule } from "../rule.ts";
import { applyMatches } from "./apply.ts";
import { type Match, matchesAt } from "./match.ts";
import { isShorthand, movedImports, moveImports } from "./move.ts";
import { patternOfRule, siteOf } from "./options.ts";

type Certainty = (leaf: Node, match: Match) => boolean;

/**
 * Makes these rules' migrations at every certain site: where the name resolves through imports to the same outside
 * thing, nothing shadows its replacement, and no `try` or test of versions guards it. A rule for a member is made
 * only where `isOfItsType` knows the member, and other rules are passed over.
 */
export function sweep(
  rules: readonly Rule[],
  workspace: Workspace,
  paths = workspace.paths,
  isOfItsType?: (member: Node) => boolean,
): Changes {
  const usable = rules.flatMap((rule) => {
    const words = nameReplacedBy(rule) ?? [];
    const word = words.at(-1);
    // A move takes the import along with its uses, so it leaves nothing for an edit of the same name.
    const isCovered =
      rule.kind === "edit" && rules.some((other) => other.kind === "move" && isSamePath(other.from, words));
    const isSure: Certainty | undefined = namesItsSubject(rule) ? (_leaf, match) => isCertain(match) : isOfItsType;
    return word && isSure && !isCovered ? [{ rule, word, isSure }] : [];
  });
  const changes: Record<string, string> = {};
  for (const path of usable.length > 0 ? paths : []) {
    const dialect = dialectOf(path)?.name;
    const bearing = usable.filter(({ rule, word }) => rule.dialect === dialect && workspace.read(path)?.includes(word));
    const original = bearing.length > 0 ? codebaseOf(workspace).source(path) : undefined;
    if (!original) continue;
    const swept = bearing.reduce((file, each) => atUses(each, inImports(each.rule, file)), original);
    if (swept.text !== original.text && swept.syntaxErrors <= original.syntaxErrors) changes[path] = swept.text;
  }
  return changes;
}

function inImports(rule: Rule, original: SourceFile): SourceFile {
  if (rule.kind !== "move") return original;
  // Each is tried once, and none that this makes: a name may move to somewhere under its old path.
  const isDue = (statement: Node) => !isGuarded(statement) && movedImports(rule, statement).length > 0;
  const dueIn = ({ bindings }: SourceFile) => [...new Set(bindings.map(({ node }) => node.statement))].filter(isDue);
  let file = original;
  for (const { text } of dueIn(original)) {
    const statement = dueIn(file).find((each) => each.text === text);
    if (statement) file = moveImports(rule, movedImports(rule, statement), statement).source;
  }
  return file;
}

function atUses({ rule, word, isSure }: { rule: Rule; word: string; isSure: Certainty }, file: SourceFile): SourceFile {
  const pattern = patternOfRule(rule);
  const leaves = file.leavesWith(word).filter((leaf) => leaf.kind !== "text" && !isInImport(leaf) && !isGuarded(leaf));
  const matches = leaves.flatMap((leaf) => {
    const around = leaf.lineage.filter((node) => leaf.statement.contains(node));
    const found = around.flatMap((node) => matchesAt(pattern, node)).filter((match) => siteOf(match).contains(leaf));
    return declarerOf(leaf) ? [] : found.filter((match) => isSure(leaf, match)).slice(0, 1);
  });
  const [first] = matches;
  return first
    ? applyMatches(file, matches, rule.kind === "edit" ? rule.needs : NO_PREAMBLE, siteOf(first)).source
    : file;
}

/** Its name has one meaning, which an unguarded import gives it or which is built in. */
function isCertain({ nodes: [node] }: Match): boolean {
  const root = node?.leaves().find(({ isVariable }) => isVariable);
  if (!root || new Set(pathsOf(root).map(String)).size > 1 || isShorthand(root)) return false;
  const bindings = bindingsOf(root);
  if (bindings.length === 0) return !isDeclared(root);
  if (declarationsOf(root).some((name) => !isInImport(name) && !isGuarded(name))) return false;
  // Where the import itself brings the name in, its uses follow the import or stay with it.
  return node !== root || !bindings.some((binding) => isGuarded(binding.node));
}
