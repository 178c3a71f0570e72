// The kind of an edit as it was made in these files. A rule alone cannot tell whose name it changed there.

import {
  type Changes,
  type Failure,
  type Files,
  type Missing,
  missingIn,
  type Sweep,
  type Workspace,
} from "@reflexion/core";
import { languages } from "@reflexion/languages";
import type { Rule } from "@reflexion/rewrite";
import { namesItsSubject, writtenBy } from "@reflexion/rewrite/renaming";
import { codebaseOf, declarationsIn, definitionsOf } from "@reflexion/syntax";
import { isLoosening, linesChangedBy } from "./safeguards.ts";
import { type Sorting, sortRule } from "./travel.ts";

const DECISION: Sorting = { kind: "decision", gone: [] };
const MOST_FILES_SEARCHED = 50;

/** A rule's edit of these files. `taughtBy` is the failure that the rule was learned from. */
export function sortReplay(
  { rule, changes }: { rule: Rule; changes: Changes },
  { failure, taughtBy }: { failure: Failure; taughtBy: Failure },
  workspace: Workspace,
): Sorting {
  const byRule = sortRule(rule, failure);
  const missing = missingIn(failure, languages);
  const mayBeAnother =
    missing !== undefined && byRule.gone.length > 0 && rule.kind === "edit" && !namesItsSubject(rule);
  const isAnother = mayBeAnother && (isOtherCallee(missing, taughtBy) || isOwn(missing, rule, workspace));
  const sorting = isAnother ? DECISION : byRule;
  return sorting.kind === "decision" ? orLoosening(sorting, changes, workspace, failure) : sorting;
}

/** The kind of an edit that a model made for this failure. A migration comes with the means to make it everywhere. */
export async function sortEdit(
  failure: Failure | undefined,
  before: Workspace,
  after: Files,
): Promise<Sorting & { everywhere?: Sweep }> {
  if (!failure) return DECISION;
  const plain = orLoosening(DECISION, after.changes, before, failure);
  if (!missingIn(failure, languages)) return plain;

  const { learn, rulesOf, sweep } = await import("@reflexion/rewrite");
  const rewrite = learn(failure, before, after.workspace);
  const sorted = (rewrite ? rulesOf(rewrite) : []).map((rule) => ({
    rule,
    ...sortReplay({ rule, changes: {} }, { failure, taughtBy: failure }, before),
  }));
  const [first] = sorted;
  if (first?.kind !== "migration") return plain;
  const rules = sorted.filter(({ kind }) => kind === "migration").map(({ rule }) => rule);
  return { kind: first.kind, gone: first.gone, everywhere: (workspace, paths) => sweep(rules, workspace, paths) };
}

function orLoosening(sorting: Sorting, changes: Changes, workspace: Workspace, failure: Failure): Sorting {
  return isLoosening(linesChangedBy(changes, workspace), failure) ? { kind: "loosening", gone: [] } : sorting;
}

/** That one function lost a keyword says nothing of what the same word meant to another. */
function isOtherCallee({ kind, holder }: Missing, taughtBy: Failure): boolean {
  const [ours, theirs] = [holder, missingIn(taughtBy, languages)?.holder].map((name) => name?.split(".").at(-1));
  return kind === "keyword" && ours !== undefined && theirs !== undefined && ours !== theirs;
}

/** A class of the project's may inherit an outside name, so it is the project's only if the file has the new one. */
function isOwn({ kind, holder }: Missing, rule: Rule, workspace: Workspace): boolean {
  const parts = holder?.split(".") ?? [];
  const [first] = parts;
  if (!first) return false;
  const project = codebaseOf(workspace);
  const files = project.sourcesWith(first, undefined, MOST_FILES_SEARCHED);
  if (kind === "name") return files.some((file) => Boolean(project.filesOf(parts.join("."), file)?.length));
  const homes = files.filter((file) => definitionsOf(file).some(({ name, isScope }) => isScope && name === first));
  return homes.some((file) => kind === "keyword" || declarationsIn(file, writtenBy(rule)).length > 0);
}
