import { unmet, unused } from "./arguments.ts";
import { calleeOf, callOf } from "./code.ts";
import { type Cure, type Finding, toldOf } from "./cure.ts";
import { likest } from "./likeness.ts";
import { droppingKeyword, renamingKeyword } from "./rules.ts";
import { nameOf } from "./successors.ts";

/** A new keyword must be in the signature, and not be one that the call gives already. */
export function keywordCures(finding: Finding): Cure[] {
  const { node: label, question } = finding.use;
  const { holder } = finding.answer;
  const callee = calleeOf(label);
  const call = callee && callOf(callee);
  if (!holder || !call) return [];
  const free = unused(holder.parameters ?? [], call).map(({ name }) => name);
  const gone = `${nameOf(holder)} no longer takes ${question.name}`;
  const renaming = (name: string, kind: Cure["kind"], reason: string) => ({
    rule: renamingKeyword(label, name),
    kind,
    reason,
  });

  // Advice that gives the new keyword a value is for one value of the old.
  const told = toldOf(finding).filter(({ name }) => free.includes(name));
  const [needed, ...others] = unmet(holder.parameters ?? [], call).filter(({ name }) => free.includes(name));
  const lone = needed && others.length === 0 ? [needed.name] : [];
  return [
    ...told.map(({ name, isPlain, reason }) => renaming(name, isPlain ? "migration" : "guess", reason)),
    ...lone.map((name) => renaming(name, "guess", `${gone}, and needs ${name}, which the call lacks.`)),
    ...likest(question.name, free, String).map((name) => renaming(name, "guess", `${gone}, and takes ${name}.`)),
    { rule: droppingKeyword(label), kind: "guess", reason: `${gone}, so it is left out. What it did is lost.` },
  ];
}
