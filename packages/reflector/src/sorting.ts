import { type Changes, type Failure, type Files, missingIn, type Workspace } from "@reflexion/core";
import { languages } from "@reflexion/languages";
import { loosens, type Sorting, sortRule } from "./travel.ts";

/** The kind of an edit that a model made for this failure. A moved name is moved at its other certain sites too. */
export async function sortEdit(
  failure: Failure | undefined,
  before: Workspace,
  after: Files,
): Promise<Sorting & { everywhere: Changes }> {
  const plain = { kind: "decision" as const, gone: [], everywhere: {} };
  if (!failure) return plain;
  const textsOf = (workspace: Workspace) =>
    Object.keys(after.changes)
      .map((path) => workspace.read(path))
      .join("\n");
  if (loosens(textsOf(after.workspace), failure) && !loosens(textsOf(before), failure))
    return { ...plain, kind: "loosening" };
  if (!missingIn(failure, languages)) return plain;

  const { learn, rulesOf, sweep } = await import("@reflexion/rewrite");
  const rewrite = learn(failure, before, after.workspace);
  const rules = (rewrite ? rulesOf(rewrite) : []).map((rule) => ({ rule, ...sortRule(rule, failure) }));
  const [first] = rules;
  if (first?.kind !== "migration") return plain;
  const moves = rules.filter(({ rule, kind }) => rule.kind === "move" && kind === "migration").map(({ rule }) => rule);
  return { kind: first.kind, gone: first.gone, everywhere: sweep(moves, after.workspace) };
}
