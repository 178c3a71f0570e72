import type { Node } from "@reflexion/core";
import { referenceOf } from "@reflexion/syntax";
import { NO_PREAMBLE } from "../edit/render.ts";
import { applyMatches } from "../replay/apply.ts";
import { matchesAt } from "../replay/match.ts";
import type { Pattern, Rule, RuleOf } from "../rule.ts";
import { type Difference, differencesOf, isAboutImports } from "./differences.ts";
import { type Example, exampleOf } from "./example.ts";
import type { Fix } from "./fix.ts";
import { isCallee, type Reach, spanOf } from "./frame.ts";
import { type Group, groupsOf, isRenaming } from "./groups.ts";
import { moveOf, silentImports } from "./import-rules.ts";
import { patternOf, type Style } from "./pattern.ts";

/** From the teacher's own call to the bare edit. Each rung lets go of one more thing. */
const RUNGS: (Style & { reach: Reach })[] = [
  { reach: "wide", sameArguments: true, sameShapes: true, sameCallee: true, sameValues: true },
  { reach: "wide", sameArguments: false, sameShapes: true, sameCallee: true, sameValues: true },
  { reach: "wide", sameArguments: false, sameShapes: false, sameCallee: true, sameValues: true },
  { reach: "wide", sameArguments: false, sameShapes: false, sameCallee: true, sameValues: false },
  { reach: "wide", sameArguments: false, sameShapes: false, sameCallee: false, sameValues: true },
  { reach: "narrow", sameArguments: false, sameShapes: true, sameCallee: false, sameValues: true },
  { reach: "bare", sameArguments: false, sameShapes: false, sameCallee: false, sameValues: false },
];

/** A ladder of rules for each edit among these that is tied to the failure. */
export function editRules(fix: Fix, differences: Difference[], { onlyTold }: { onlyTold: boolean }): Rule[] {
  return groupsOf(fix, differences, onlyTold).flatMap(
    (group) => renaming(group, fix) ?? [...ladder(group, fix), ...asOwnAttribute(group, fix)],
  );
}

/** "This name moved" holds wherever the name is, imports included. A call keeps one closer rung, for its arguments. */
function renaming(group: Group, fix: Fix): Rule[] | undefined {
  const [only, ...others] = group.differences;
  const [old, next] = [only?.removed[0], only?.added[0]];
  if (!only || !old || !next || others.length > 0 || !isRenaming(only)) return undefined;
  const [from, to] = [referenceOf(old), referenceOf(next)];
  return from && to && [...(isCallee(old) ? ladder(group, fix).slice(0, 1) : []), moveOf(from.path, to, fix)];
}

/** An item added to an attribute's list, as in `#[derive(A, B)]`, is an attribute of its own where there is no list yet. */
function asOwnAttribute({ differences: [only, ...others], suspect }: Group, fix: Fix): Rule[] {
  const attribute = only?.parent.statement;
  const isAttribute = attribute?.siblings[attribute.index + 1]?.attributes.includes(attribute);
  if (!only || !attribute || !isAttribute || others.length > 0) return [];
  if (only.removed.length > 0 || !only.parent.is("lists")) return [];
  const { text } = fix.before;
  const items = only.added.map((item) => item.text).join(", ");
  const into = [
    text.slice(attribute.start, only.parent.start + 1) + items + text.slice(only.parent.end - 1, attribute.end),
  ];
  const pattern: Pattern[] = [
    { is: "splice", of: [], into, side: "right" },
    { is: "any", slot: "statement" },
  ];
  return [
    {
      kind: "edit",
      dialect: fix.before.dialect.name,
      pattern,
      needs: NO_PREAMBLE,
      tie: suspect.tie,
      rung: RUNGS.length,
    },
  ];
}

function ladder(group: Group, fix: Fix): RuleOf<"edit">[] {
  const example = exampleOf(group, fix);
  if (!example) return [];
  const { needs, suspect } = example;
  const rules = RUNGS.flatMap((style, rung) => {
    const span = spanOf(example, style.reach);
    const pattern = patternOf(example, span, style);
    const rule = { kind: "edit", dialect: fix.before.dialect.name, pattern, needs, tie: suspect.tie, rung } as const;
    return reproduces(rule, span.parent.children[span.from], example, fix) ? [rule] : [];
  });
  // Whether an import that no name uses was needed, only the check can tell.
  const imports = group.differences.some(isAboutImports) ? [] : silentImports(fix);
  const withImports = rules.map((rule) => ({ ...rule, rung: rule.rung + 1, needs: { ...needs, imports } }));
  return imports.length > 0 ? [...rules, ...withImports] : rules;
}

/** Whether the rule, applied to the code that taught it, makes that part of the fix. */
function reproduces(rule: RuleOf<"edit">, site: Node | undefined, example: Example, fix: Fix): boolean {
  const inImports = example.differences.some(isAboutImports);
  const count = (differences: Difference[]) => differences.filter((each) => inImports || !isAboutImports(each)).length;
  const left = count(fix.differences) - example.differences.length;
  return (site ? matchesAt(rule.pattern, site) : []).some((match) => {
    const { source } = applyMatches(fix.before, [match], rule.needs, site ?? fix.before.root);
    const misplaced = rule.needs.statements.length * 2;
    return count(differencesOf(source, fix.after).filter((each) => !isOnlyBrackets(each))) <= left + misplaced;
  });
}

/** A replay brackets its code wherever that might matter, and the teacher may have known that it does not. */
function isOnlyBrackets({ removed, added }: Difference): boolean {
  return removed.length === 1 && added.length === 1 && removed[0]?.unbracketed.key === added[0]?.unbracketed.key;
}
