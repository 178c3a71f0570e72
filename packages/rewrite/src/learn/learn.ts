import type { Failure, Rewrite, SourceFile, Workspace } from "@reflexion/core";
import { codebaseOf } from "@reflexion/syntax";
import { type Suspect, suspectsOf, toldOf } from "../blame/suspects.ts";
import { RULES_VERSION, type Rule } from "../rule.ts";
import { describe } from "./describe.ts";
import { differencesOf, isAboutImports } from "./differences.ts";
import type { Fix } from "./fix.ts";
import { additions, drops, importMoves } from "./import-rules.ts";
import { editRules } from "./ladder.ts";
import { definitionsIn } from "./preamble.ts";

const MOST_RULES = 24;

/** The rewrite that a fix teaches. Only changes in the statements that the failure implicates are looked at. */
export function learn(failure: Failure, before: Workspace, after: Workspace): Rewrite | undefined {
  // A wrong result has no pattern: the same code is right elsewhere.
  if (failure.category === "logic" && !failure.portable) return undefined;
  const suspects = suspectsOf(failure, codebaseOf(before));
  const mended = codebaseOf(after);
  for (const source of new Set(suspects.map(({ statement }) => statement.source))) {
    const fixed = after.read(source.path) === source.text ? undefined : mended.source(source.path);
    const rules = fixed ? distinct(rulesOf(fixOf(failure, suspects, source, fixed))).slice(0, MOST_RULES) : [];
    if (rules[0]) return { version: RULES_VERSION, ...describe(rules, source.dialect), rules };
  }
  return undefined;
}

function fixOf(failure: Failure, suspects: Suspect[], before: SourceFile, after: SourceFile): Fix {
  const differences = differencesOf(before, after);
  return {
    before,
    after,
    differences,
    suspects,
    told: toldOf(failure, suspects),
    definitions: definitionsIn(differences),
  };
}

/** The most direct account of the fix wins, so that an edit which only came along is not learned. */
function rulesOf(fix: Fix): Rule[] {
  const added = additions(fix);
  const inCode = fix.differences.filter((difference) => !isAboutImports(difference));
  const moves = importMoves(fix);
  const isExplained = moves.length > 0 || added.some(({ name }) => name);
  const edits = editRules(fix, inCode, { onlyTold: isExplained });
  const named = added.filter(({ name }) => name && edits.length === 0 && moves.length === 0);
  const direct = [...moves, ...edits, ...named];
  if (direct.length > 0 && !isReshapedImport(fix, direct)) return direct;

  const dropped = drops(fix);
  if (dropped.length > 0) return dropped;
  const inImports = fix.differences.filter((difference) => isAboutImports(difference) && !isNewImport(difference));
  const reshaped = editRules(fix, inImports, { onlyTold: false });
  return [...reshaped, ...(direct.length > 0 ? direct : added)];
}

/** `import { a } from "m"` can become `import m from "m"` and a definition, which only looks like an addition. */
function isReshapedImport({ suspects, before }: Fix, rules: Rule[]): boolean {
  const blamed = suspects[0]?.statement;
  return rules.every(({ kind }) => kind === "add") && before.bindings.some(({ node }) => node.statement === blamed);
}

function isNewImport({ parent, removed }: Fix["differences"][number]): boolean {
  return removed.length === 0 && (parent.is("blocks") || parent.kind.endsWith("_list"));
}

function distinct(rules: Rule[]): Rule[] {
  const seen = new Set<string>();
  const keyOf = (rule: Rule) => JSON.stringify({ ...rule, rung: 0, tie: "" });
  const kept = rules.filter((rule) => !seen.has(keyOf(rule)) && seen.add(keyOf(rule)));
  // As they will be stored: without the fields that are undefined.
  return JSON.parse(JSON.stringify(kept));
}
