// What a rewrite does, for a person who must decide whether to trust it. Its own `before` and `after` are only words,
// which a lesson file can fill with anything. So every rule is run, by the code that replays it, on a sample made to fit.

import {
  type Dialect,
  type Failure,
  type Reference,
  type Rewrite,
  type RulePreview,
  workspaceOf,
} from "@reflexion/core";
import { dialectNamed, startsWith } from "@reflexion/syntax";
import { describe } from "./learn/describe.ts";
import { rulesOf } from "./renaming.ts";
import { replays } from "./replay/replays.ts";
import { type Pattern, partsOf, type Rule } from "./rule.ts";

/** Some code, below the imports that it needs. */
interface Sample {
  imports: string[];
  code: string;
}

/** Each distinct edit that the rules make. Empty if this release can run none of them. */
export function preview(rewrite: Rewrite, failure: Failure): RulePreview[] {
  const all = rulesOf(rewrite).flatMap((rule) => {
    const dialect = dialectNamed(rule.dialect);
    if (!dialect) return [];
    const only = { ...rewrite, rules: [rule] };
    const samples = hasStrayImport(rule, dialect) ? [] : samplesFor(rule, dialect);
    const runs = samples.map((sample) => run(only, failure, sample, dialect));
    return runs.find((edit) => edit !== undefined) ?? readOff(rule, dialect);
  });
  const keyOf = ({ before, after }: RulePreview) => `${before}\n\n${after}`.replaceAll(/[$ ]/g, "");
  const ranFirst = all.toSorted((a, b) => Number(b.isRun) - Number(a.isRun));
  return ranFirst.filter((edit, index) => ranFirst.findIndex((other) => keyOf(other) === keyOf(edit)) === index);
}

function run(rewrite: Rewrite, learnedFrom: Failure, sample: Sample, dialect: Dialect): RulePreview | undefined {
  const file = `sample${Object.keys(dialect.grammars)[0]}`;
  const before = [...sample.imports, sample.code].join("\n");
  const failure = { ...learnedFrom, file, line: sample.imports.length + 1, frames: [] };
  const lesson = { id: "", rewrite, failure, near: false };
  const [replay] = replays([lesson], failure, workspaceOf({ [file]: `${before}\n` }));
  return replay && { before, after: replay.changes[file]?.trim() ?? "", isRun: true };
}

/** Likeliest to fit first. A rule does not say whether a name that it looks for is imported or built in. */
function samplesFor(rule: Rule, dialect: Dialect): Sample[] {
  const { importOf, write, separator } = dialect.imports;
  const importing = (path: string[], as: "module" | "member") =>
    [importOf(path, as) ?? []].flat().map((it) => write(it));
  const using = (code: string, paths: string[][]): Sample[] => {
    const imports = paths.flatMap((path) => (path.length > 1 ? importing(path.slice(0, -1), "module") : []));
    return [[...new Set(imports)], []].map((imports) => ({ imports, code }));
  };
  if (rule.kind === "add") return using(rule.name ?? "A", []);
  if (rule.kind === "edit") {
    const symbols = partsOf(rule.pattern).flatMap((part) => (part.is === "symbol" ? [part.path] : []));
    // Nor whether a hole that is no value stands for a call's arguments.
    return [true, false].flatMap((isCall) => {
      const { before } = describe([{ ...rule, pattern: filledIn(rule.pattern, isCall) }], dialect);
      return using(lettered(before).replaceAll("…", ""), symbols);
    });
  }
  const imports = importing(rule.from, rule.from.length > 1 ? "member" : "module");
  return [...using(rule.from.join(separator), [rule.from]), ...imports.map((code) => ({ imports: [], code }))];
}

/** What the patterns look for, with a capital letter for each hole, so that it reads as code. */
function filledIn(patterns: readonly Pattern[], isCall: boolean): Pattern[] {
  return patterns.flatMap((pattern): Pattern[] => {
    if (pattern.is === "splice") return filledIn(pattern.of, isCall);
    if (pattern.is === "node")
      return [{ ...pattern, children: pattern.children && filledIn(pattern.children, isCall) }];
    if (pattern.is === "rest") return pattern.hole ? [{ is: "word", text: pattern.hole }] : [];
    if (pattern.is !== "any") return [pattern];
    if (pattern.like) return filledIn([pattern.like], isCall);
    const letter = pattern.hole ?? "$_";
    return [{ is: "word", text: isCall && pattern.slot === "other" ? `(${letter})` : letter }];
  });
}

/** Holes that have no name are told apart by letters that no other has. */
function lettered(code: string): string {
  const free = [..."XYZUVW"].filter((letter) => !new RegExp(`\\b${letter}\\b`).test(code));
  return code.replaceAll("$_", () => free.shift() ?? "Q");
}

/** A name is shown with the import that it would really be given. */
function readOff(rule: Rule, dialect: Dialect): RulePreview {
  const imports = referencesIn(rule).flatMap(({ via }) => (via ? dialect.imports.write(via) : []));
  const { before, after } = describe([rule], dialect);
  return { before, after: [...new Set(imports), after].join("\n"), isRun: false };
}

/** An import that does not lead to its name is written only in some files, and a sample might not be one of them. */
function hasStrayImport(rule: Rule, { imports }: Dialect): boolean {
  return referencesIn(rule).some(({ path, via }) => via && !startsWith(path, imports.split(via.module)));
}

function referencesIn(rule: Rule): Reference[] {
  if (rule.kind === "move") return rule.to ? [rule.to] : [];
  const parts = rule.kind === "edit" ? partsOf(rule.pattern) : [];
  const pieces = [...rule.needs.statements.flat(), ...parts.flatMap((part) => (part.is === "splice" ? part.into : []))];
  return pieces.filter((piece) => typeof piece === "object" && "path" in piece);
}
