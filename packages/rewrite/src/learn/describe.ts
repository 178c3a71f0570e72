import type { Dialect } from "@reflexion/core";
import { type Pattern, type Preamble, partsOf, type Rule, type Template } from "../rule.ts";

type Side = "before" | "after";

/** A ladder in two lines, for people. An edit is shown at its first rung, which is the easiest to recognise. */
export function describe(rules: Rule[], dialect: Dialect): Record<Side, string> {
  const rule = rules.find(({ kind }) => kind === "move") ?? rules[0];
  const pathText = (path: string[]) => path.join(dialect.imports.separator);
  switch (rule?.kind) {
    case "move":
      return { before: pathText(rule.from), after: rule.to ? pathText(rule.to.path) : "(its import removed)" };
    case "add":
      return {
        before: rule.name ?? "",
        after: [...preambleLines(rule.needs, dialect), rule.name ?? ""].join("\n").trim(),
      };
    case "edit": {
      const textOf = (side: Side) => withShapes(sequenceText(rule.pattern, side, dialect), rule.pattern, dialect);
      return { before: textOf("before"), after: [...preambleLines(rule.needs, dialect), textOf("after")].join("\n") };
    }
    default:
      return { before: "", after: "" };
  }
}

/** `$A` to `list($A)` says little, so a pattern that is one hole is shown by its outline. Arguments get their brackets. */
function withShapes(plain: string, pattern: Pattern[], dialect: Dialect): string {
  const lists = partsOf(pattern).flatMap((part) =>
    part.is === "any" && part.like?.is === "node" && dialect.kinds.arguments.has(part.like.kind) ? [part.hole] : [],
  );
  const text = plain.replaceAll(/ ?\$([A-Z])/g, (whole, hole) => (lists.includes(hole) ? `($${hole})` : whole));
  const [only] = pattern;
  const hole = only?.is === "splice" ? only.of[0] : undefined;
  const shape = hole?.is === "any" && hole.like ? patternText(hole.like, "before", dialect) : "$_";
  return hole?.is === "any" && shape !== "$_" ? text.replaceAll(`$${hole.hole}`, () => shape) : text;
}

function preambleLines({ imports, statements }: Preamble, dialect: Dialect): string[] {
  return [
    ...imports.map((imported) => dialect.imports.write(imported)),
    ...statements.map((template) => templateText(template, dialect)),
  ];
}

function sequenceText(patterns: Pattern[], side: Side, dialect: Dialect, isList = false): string {
  const words = patterns.map((pattern) => patternText(pattern, side, dialect).trim()).filter((word) => word !== "");
  return words.reduce((text, word) => text + gapBetween(text, word, isList) + word, "");
}

function gapBetween(text: string, word: string, isList: boolean): string {
  if (text === "" || /[([.]$|::$|\w=$/.test(text) || /^([)\].,;:!?]|::)/.test(word)) return "";
  if (isList && !text.endsWith("{") && word !== "}") return ", ";
  return /^[([]/.test(word) || (word === "=" && /^\w+$/.test(text)) ? "" : " ";
}

function patternText(pattern: Pattern, side: Side, dialect: Dialect): string {
  switch (pattern.is) {
    case "word":
    case "token":
      return pattern.text;
    case "symbol":
      return pattern.path.join(dialect.imports.separator);
    case "node": {
      if (!pattern.children) return dialect.kinds.arguments.has(pattern.kind) ? "(…)" : "$_";
      const text = sequenceText(pattern.children, side, dialect, dialect.kinds.lists.has(pattern.kind));
      return dialect.kinds.strings.has(pattern.kind) ? `"${text}"` : text;
    }
    case "any":
      return `$${pattern.hole ?? "_"}`;
    case "rest":
      return pattern.hole ? `$${pattern.hole}` : "…";
    case "respell":
      return `…${side === "before" ? pattern.from : pattern.to}…`;
    case "splice":
      return side === "before" ? sequenceText(pattern.of, side, dialect) : templateText(pattern.into, dialect);
  }
}

function templateText(template: Template, { imports }: Dialect): string {
  const textOf = (piece: Template[number]) => {
    if (typeof piece === "string") return piece;
    return "hole" in piece ? `$${piece.hole}` : piece.path.join(imports.separator);
  };
  return template.map(textOf).join("");
}
