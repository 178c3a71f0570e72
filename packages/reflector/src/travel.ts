// What may travel between projects. A check proves an edit where it was made, and its kind says what it is worth elsewhere.

import { type Failure, type Kind, type Lesson, missingIn, type Step } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import type { Rule } from "@reflexion/rewrite";
import { renamingBy, rulesOf, writtenBy } from "@reflexion/rewrite/renaming";
import { isLoosening, linesOfDiff, loosens } from "./safeguards.ts";

export interface Sorting {
  kind: Kind;
  /** The name that the failure says is gone, if the rule does nothing but deal with that. */
  gone: string[];
}

const NOT_WRITTEN = /^NotImplementedError\b|\bnot (?:yet )?implemented\b|\bunimplemented\b|: TODO\b/i;

/** It is read from the rule itself and never stored, so no file can claim a kind for its lesson. */
export function sortRule(rule: Rule, failure: Failure): Sorting {
  const missing = missingIn(failure, languages);
  const renaming = renamingBy(rule);
  const word = missing?.name.split(/[.:/]+/).at(-1) ?? "";
  // An attribute of nothing has not gone anywhere.
  const isGone =
    missing !== undefined &&
    missing.holder !== "NoneType" &&
    renaming?.words.some((part) => part === word || part === missing.name);
  // What has only moved house, as `cPickle.loads` did, is as safe as it was.
  const hasOnlyMoved = isGone && writtenBy(rule).endsWith(`.${renaming?.words.at(-1)}`);
  if (!hasOnlyMoved && loosens(writtenBy(rule), failure)) return { kind: "loosening", gone: [] };
  if (!isGone) return { kind: "decision", gone: [] };
  return { kind: renaming?.dropsAnyValue ? "decision" : "migration", gone: [missing.name] };
}

/** A lesson is as its least harmless rule. One with no rewrite is advice, which is a person's to decide on. */
export function kindOfLesson({ rewrite, failure, diff }: Pick<Lesson, "rewrite" | "failure" | "diff">): Kind | "slip" {
  if (isSlip(failure)) return "slip";
  const kinds = (rewrite ? rulesOf(rewrite) : []).map((rule) => sortRule(rule, failure).kind);
  if (kinds.includes("loosening")) return "loosening";
  if (kinds[0] === "migration") return "migration";
  return isLoosening(linesOfDiff(diff), failure) ? "loosening" : "decision";
}

/** The slips that a failure shows by itself. The others need the files, and are never stored. */
export function isSlip(failure: Failure): boolean {
  return failure.category === "syntax" || saysUnwritten(failure);
}

/** Whether the project's own code says that it is a stub. */
export function saysUnwritten({ frames, type, message }: Failure): boolean {
  return frames.at(-1)?.own !== false && NOT_WRITTEN.test(`${type}: ${message.split("\n", 1)[0]}`);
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
