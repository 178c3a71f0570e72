import { type Failure, missingIn, type Precedent } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { likeness } from "../blame/words.ts";
import { rulesOf } from "../renaming.ts";
import { type Pattern, partsOf, type Rule } from "../rule.ts";

/** A rule that is worth trying on a failure. */
export interface Fit {
  lessonId: string;
  rule: Rule;
  /** The names that the rule looks for. */
  anchors: string[];
  /** It looks for a name, or replaces an operator or a keyword. Any other rule would match almost any code. */
  isNarrow: boolean;
  /** The lesson's failure was another one, or another word has been put for its telling word. */
  isGuess: boolean;
  /** Whether the rule may be tried beyond the blamed statement. */
  roams: boolean;
  /** Lower is likelier. */
  cost: number;
}

const ALIKE = 0.5;
const ALIKE_ACROSS_TYPES = 0.75;
const COST = { alike: 2, unlike: 4, otherWord: 6 };

/** The lesson's rules that bear on this failure. `words` are those in the blamed code that its message tells of. */
export function fitsOf(
  lesson: Precedent,
  failure: Failure,
  told: ReadonlySet<string>,
  words: readonly string[],
): Fit[] {
  const isSame = !lesson.near;
  const isSameType = lesson.failure.type === failure.type;
  const isAlike = isSame || likeness(lesson.failure, failure) >= (isSameType ? ALIKE : ALIKE_ACROSS_TYPES);
  const distance = isAlike ? COST.alike : COST.unlike;

  const fitOf = (rule: Rule, isOtherWord: boolean): Fit[] => {
    const anchors = anchorsOf(rule);
    if (anchors.length === 0 && isOfAnotherCallable(lesson, failure)) return [];
    const isTold = anchors.some((anchor) => told.has(anchor));
    const isWorthTrying = bearsOn(rule, { isAlike, isTold, isSameType: isSameType && anchors.length > 0 });
    const isNarrow = anchors.length > 0 || rule.kind !== "edit" || replacesToken(rule.pattern);
    const isGuess = isOtherWord || !isSame;
    const cost = rule.rung + (isSame ? 0 : distance) + (isOtherWord ? COST.otherWord : 0);
    return isWorthTrying
      ? [{ lessonId: lesson.id, rule, anchors, isNarrow, isGuess, roams: isAlike || isTold, cost }]
      : [];
  };
  return rulesOf(lesson.rewrite).flatMap((rule) => [
    ...fitOf(rule, false),
    ...words.filter((word) => rule.told && word !== rule.told).flatMap((word) => fitOf(retold(rule, word), true)),
  ]);
}

/** Every callable refuses a keyword in the same words, so only a name in the rule could tie it to another one. */
function isOfAnotherCallable(lesson: Precedent, failure: Failure): boolean {
  const taught = missingIn(lesson.failure, languages);
  return taught?.kind === "keyword" && taught.holder !== missingIn(failure, languages)?.holder;
}

function bearsOn(
  rule: Rule,
  { isAlike, isTold, isSameType }: Record<"isAlike" | "isTold" | "isSameType", boolean>,
): boolean {
  if (rule.kind === "add") return rule.name === undefined ? isAlike : isTold;
  // Deleting an import silences other errors too, so it needs the most evidence.
  if (rule.kind === "move" && !rule.to) return isAlike && isTold;
  return isAlike || isTold || isSameType;
}

function replacesToken(pattern: Pattern[]): boolean {
  return partsOf(pattern).some((part) => part.is === "splice" && partsOf(part.of).some(({ is }) => is === "token"));
}

function anchorsOf(rule: Rule): string[] {
  if (rule.kind === "move") return rule.from.slice(-1);
  if (rule.kind === "add") return rule.name ? [rule.name] : [];
  const names = partsOf(rule.pattern).flatMap((part) => {
    if (part.is === "symbol") return part.path.slice(-1);
    if (part.is === "respell") return [part.from];
    return part.is === "word" ? [part.text] : [];
  });
  return names.filter((name) => /\p{L}/u.test(name));
}

/** The rule as it would be had the teacher's failure told of this word: `collections.Mapping` teaches `collections.Callable`. */
function retold(rule: Rule, word: string): Rule {
  const swap = (name: string) => (name === rule.told ? word : name);
  const swapEnd = (module: string) => (module === rule.told ? word : module.replace(/[^.:/]+$/, swap));
  const swapLast = (path: string[]) => path.map((name, index) => (index === path.length - 1 ? swap(name) : name));
  const swapIn = <Value extends { module: string; member?: string; alias?: string }>(imported: Value) => ({
    module: imported.member ? imported.module : swapEnd(imported.module),
    member: imported.member && swap(imported.member),
    alias: imported.alias && swap(imported.alias),
  });
  if (rule.kind === "add")
    return { ...rule, name: word, needs: { ...rule.needs, imports: rule.needs.imports.map(swapIn) } };
  if (rule.kind === "edit") return rule;
  const to = rule.to && { path: swapLast(rule.to.path), via: rule.to.via && swapIn(rule.to.via) };
  return { ...rule, from: swapLast(rule.from), to };
}
