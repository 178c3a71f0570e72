// What may travel between projects. A check proves an edit where it was made, and its kind says what it is worth elsewhere.

import { type Failure, type Kind, type Lesson, missingIn, type Step } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import type { Rule } from "@reflexion/rewrite";
import { renamingBy, rulesOf, writtenBy } from "@reflexion/rewrite/renaming";

export interface Sorting {
  kind: Kind;
  /** The name that the failure says is gone, if the rule does nothing but deal with that. */
  gone: string[];
}

/** Words that turn a safeguard off in any language. */
const UNSAFE = /unsafe|insecure|unverified|dangerous|danger_accept/i;

/** It is read from the rule itself and never stored, so no file can claim a kind for its lesson. */
export function sortRule(rule: Rule, failure: Failure): Sorting {
  if (loosens(writtenBy(rule), failure)) return { kind: "loosening", gone: [] };
  const missing = missingIn(failure, languages);
  const renaming = renamingBy(rule);
  const word = missing?.name.split(/[.:/]+/).at(-1) ?? "";
  // An attribute of nothing has not gone anywhere.
  const isGone =
    missing !== undefined &&
    missing.holder !== "NoneType" &&
    renaming?.words.some((part) => part === word || part === missing.name);
  if (!isGone) return { kind: "decision", gone: [] };
  return { kind: renaming?.dropsAnyValue ? "decision" : "migration", gone: [missing.name] };
}

/** A lesson is as its least harmless rule. One with no rewrite is advice, which is a person's to decide on. */
export function kindOfLesson({ rewrite, failure, diff }: Pick<Lesson, "rewrite" | "failure" | "diff">): Kind | "slip" {
  if (failure.category === "syntax") return "slip";
  const kinds = (rewrite ? rulesOf(rewrite) : []).map((rule) => sortRule(rule, failure).kind);
  const linesOf = (sign: string) =>
    diff
      .split("\n")
      .filter((line) => line.startsWith(sign))
      .join("\n");
  if (kinds.includes("loosening") || (loosens(linesOf("+"), failure) && !loosens(linesOf("-"), failure)))
    return "loosening";
  return kinds[0] ?? "decision";
}

export function loosens(code: string, { language }: Pick<Failure, "language">): boolean {
  return UNSAFE.test(code) || (languages.find(({ name }) => name === language)?.loosenings.test(code) ?? false);
}

/** Why a step may not be written without a person's word, or null if it may. */
export function whyHeld(step: Step, terms: { acceptGuesses: boolean; isAsserted: () => boolean }): string | null {
  if (!step.isForeign) return null;
  switch (step.kind) {
    case "migration":
      return null;
    case "loosening":
      return "It turns a safeguard off. That was someone's choice for another project, and may be unsafe in this one.";
    case "guess":
      return terms.acceptGuesses ? null : "It is a guess: the library does not say that the new code does the same.";
    case "decision":
      if (terms.acceptGuesses || terms.isAsserted()) return null;
      return "It is a choice that was made for another project, and this check asserts nothing that would show it wrong.";
  }
}
