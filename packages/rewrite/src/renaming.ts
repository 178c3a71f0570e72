import type { Rewrite } from "@reflexion/core";
import { type Pattern, partsOf, RULES_VERSION, Rule, type Splice, type Template } from "./rule.ts";

/** What a rule does, where that is only to rename, move or drop a name. */
export interface Renaming {
  /** The parts of the old name. */
  words: string[];
  /** It drops a keyword whatever its value, which the example cannot vouch for. */
  dropsAnyValue: boolean;
}

const NAME = /^(?!(?:True|False|None|true|false|null|undefined|nil)$)[A-Za-z_$][\w$]*(?:(?:\.|::)[\w$]+)*$/;

/** The rules that this release can run. */
export function rulesOf({ version, rules }: Rewrite): Rule[] {
  return version === RULES_VERSION ? rules.flatMap((stored) => Rule.safeParse(stored).data ?? []) : [];
}

/** Undefined for a rule that writes a value, an argument or a structure. */
export function renamingBy(rule: Rule): Renaming | undefined {
  if (rule.kind === "move") return { words: rule.from, dropsAnyValue: false };
  if (rule.needs.statements.length > 0) return undefined;
  if (rule.kind === "add") return rule.name ? { words: [rule.name], dropsAnyValue: false } : undefined;

  const parts = partsOf(rule.pattern);
  const [first, ...others] = parts.filter((part) => part.is === "splice").map(renamingIn);
  const isOneName = others.every((other) => other?.words.join() === first?.words.join());
  return isOneName && !parts.some(({ is }) => is === "respell") ? first : undefined;
}

/** The parts of the name that a rule renames, or writes an expression in place of. */
export function nameReplacedBy(rule: Rule): string[] | undefined {
  const [only, ...others] = rule.kind === "edit" ? rule.pattern : [];
  const [old, ...more] = only?.is === "splice" && others.length === 0 ? only.of : [];
  return renamingBy(rule)?.words ?? (old?.is === "symbol" && more.length === 0 ? old.path : undefined);
}

/** Whether imports tell what the rule works on. Of a method of some value, they do not. */
export function namesItsSubject(rule: Rule): boolean {
  if (rule.kind === "move") return rule.to !== undefined;
  return rule.kind === "edit" && rule.pattern.some(startsWithSymbol);
}

/** An outside name among a call's arguments says nothing of what is called. */
function startsWithSymbol(pattern: Pattern | undefined): boolean {
  if (pattern?.is === "node")
    return startsWithSymbol(pattern.children?.find(({ is }) => is !== "rest" && is !== "token"));
  if (pattern?.is === "any") return startsWithSymbol(pattern.like);
  return pattern?.is === "splice" ? startsWithSymbol(pattern.of[0]) : pattern?.is === "symbol";
}

/** The code that a rule writes, with `$` for what it carries over. */
export function writtenBy(rule: Rule): string {
  if (rule.kind === "move") return rule.to?.path.join(".") ?? "";
  const parts = rule.kind === "edit" ? partsOf(rule.pattern) : [];
  const imports = rule.needs.imports.map(({ module, member }) => [module, member].filter(Boolean).join("."));
  return [...parts.flatMap(writtenIn), ...rule.needs.statements.map(textOf), ...imports].join("\n");
}

/** A changed value is told with its keyword, since `False` alone says nothing. */
function writtenIn(part: Pattern): string[] {
  if (part.is === "respell") return [part.to];
  if (part.is === "splice") return [textOf(part.into)];
  const [label, sign, value] = part.is === "node" ? (part.children ?? []) : [];
  const isKeyword = label?.is === "word" && sign?.is === "token" && value?.is === "splice";
  return isKeyword ? [`${label.text}${sign.text}${textOf(value.into)}`] : [];
}

function textOf(template: Template): string {
  const pieceText = (piece: Exclude<Template[number], string>) => ("path" in piece ? piece.path.join(".") : "$");
  return template.map((piece) => (typeof piece === "string" ? piece : pieceText(piece))).join("");
}

function renamingIn({ of: [old, ...more], into }: Splice): Renaming | undefined {
  if (!old || more.length > 0) return undefined;
  if (into.length === 0) return droppedIn(old);
  if (!isName(into)) return undefined;
  if (old.is === "symbol") return { words: old.path, dropsAnyValue: false };
  return old.is === "word" ? { words: [old.text], dropsAnyValue: false } : undefined;
}

/** An imported name is one whatever its module is called, as `js-yaml` and `@scope/name` are. */
function isName(template: Template): boolean {
  const [first, ...others] = template;
  if (typeof first === "object" && others.length === 0) return "path" in first;
  return NAME.test(textOf(template)) && !textOf(template).includes("$");
}

/** A keyword with its value. */
function droppedIn(old: Pattern): Renaming | undefined {
  const [label, sign, value] = old.is === "node" ? (old.children ?? []) : [];
  if (label?.is !== "word" || sign?.is !== "token" || !["=", ":"].includes(sign.text) || !value) return undefined;
  return { words: [label.text], dropsAnyValue: partsOf([value]).some(({ is }) => is === "any") };
}
