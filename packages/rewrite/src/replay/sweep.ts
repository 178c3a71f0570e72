import type { Changes, Node, SourceFile, Workspace } from "@reflexion/core";
import {
  bindingsOf,
  codebaseOf,
  declarerOf,
  dialectOf,
  isDeclared,
  isGuarded,
  isInImport,
  pathsOf,
} from "@reflexion/syntax";
import { NO_PREAMBLE } from "../edit/render.ts";
import { renamingBy } from "../renaming.ts";
import { partsOf, type Rule } from "../rule.ts";
import { applyMatches } from "./apply.ts";
import { type Match, matchesAt } from "./match.ts";
import { movedImports, moveImports } from "./move.ts";
import { patternOfRule, siteOf } from "./options.ts";

/** More import statements of one name than this, in one file, are not a person's work. */
const MOST_IMPORTS = 50;

/**
 * Makes these rules' migrations at every certain site: where the name resolves through imports to the same outside
 * thing, nothing shadows its replacement, and no `try` or test of versions guards it. Other rules are passed over.
 */
export function sweep(rules: readonly Rule[], workspace: Workspace): Changes {
  const usable = rules.flatMap((rule) => {
    const word = renamingBy(rule)?.words.at(-1);
    return word && namesItsSubject(rule) ? [{ rule, word }] : [];
  });
  const changes: Record<string, string> = {};
  for (const path of usable.length > 0 ? workspace.paths : []) {
    const dialect = dialectOf(path)?.name;
    const bearing = usable.filter(({ rule, word }) => rule.dialect === dialect && workspace.read(path)?.includes(word));
    const original = bearing.length > 0 ? codebaseOf(workspace).source(path) : undefined;
    if (!original) continue;
    const swept = bearing.reduce((file, { rule, word }) => atUses(rule, word, inImports(rule, file)), original);
    if (swept.text !== original.text && swept.syntaxErrors <= original.syntaxErrors) changes[path] = swept.text;
  }
  return changes;
}

/** A method of a value whose type is unknown is never certain. */
function namesItsSubject(rule: Rule): boolean {
  if (rule.kind === "move") return rule.to !== undefined;
  return rule.kind === "edit" && partsOf(rule.pattern).some(({ is }) => is === "symbol");
}

function inImports(rule: Rule, original: SourceFile): SourceFile {
  if (rule.kind !== "move") return original;
  // A name that moves to somewhere under its old path would otherwise be moved again.
  const isPending = (statement: Node, done: ReadonlySet<string>) =>
    !done.has(statement.text) && !isGuarded(statement) && movedImports(rule, statement).length > 0;
  const wanted = new Set(original.bindings.map(({ node }) => node.statement.text));
  let file = original;
  for (let round = 0; round < MOST_IMPORTS; round++) {
    const statements = file.bindings.map(({ node }) => node.statement);
    const made = new Set(statements.map(({ text }) => text).filter((text) => !wanted.has(text)));
    const statement = statements.find((each) => isPending(each, made));
    const next = statement && moveImports(rule, movedImports(rule, statement), statement).source;
    if (!next || next.text === file.text) break;
    file = next;
  }
  return file;
}

function atUses(rule: Rule, word: string, file: SourceFile): SourceFile {
  const pattern = patternOfRule(rule);
  const leaves = file.leavesWith(word).filter((leaf) => leaf.kind !== "text" && !isInImport(leaf) && !isGuarded(leaf));
  const matches = leaves.flatMap((leaf) => {
    const around = leaf.lineage.filter((node) => leaf.statement.contains(node));
    const found = around.flatMap((node) => matchesAt(pattern, node)).filter((match) => siteOf(match).contains(leaf));
    return declarerOf(leaf) ? [] : found.filter(isCertain).slice(0, 1);
  });
  const [first] = matches;
  return first
    ? applyMatches(file, matches, rule.kind === "edit" ? rule.needs : NO_PREAMBLE, siteOf(first)).source
    : file;
}

/** Its name has one meaning, which an unguarded import gives it or which is built in. */
function isCertain({ nodes: [node] }: Match): boolean {
  const root = node?.leaves()[0];
  if (!root || pathsOf(root).length > 1) return false;
  const bindings = bindingsOf(root);
  if (bindings.length === 0) return !isDeclared(root);
  // Where the import itself brings the name in, its uses follow the import or stay with it.
  return node !== root || !bindings.some((binding) => isGuarded(binding.node));
}
