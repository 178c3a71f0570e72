import { sentencesOf } from "./advice.ts";
import { unmet, unused } from "./arguments.ts";
import { calleeOf, callOf } from "./code.ts";
import { type Cure, type Finding, quote, toldOf } from "./cure.ts";
import { likest } from "./likeness.ts";
import { droppingKeyword, renamingKeyword } from "./rules.ts";
import { byOwnAccount, isAdvised, nameOf } from "./successors.ts";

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

  const told = toldOf(finding).filter(({ name }) => free.includes(name));
  const documented = byOwnAccount(finding).flatMap(({ thing, kind, reason }) => {
    const name = free.find((each) => each === thing.path.at(-1));
    return name ? [renaming(name, kind, reason)] : [];
  });
  const stated = [
    ...told.map(({ name, isPlain, reason }) => renaming(name, isPlain ? "migration" : "guess", reason)),
    ...documented,
  ];
  if (stated.some(({ kind }) => kind === "migration")) return stated;

  const needed = unmet(holder.parameters ?? [], call).map(({ name }) => name);
  // A word in quotes chooses a mode, and is no value for another parameter.
  const mayFill = needed.length === 1 && !label.siblings.at(-1)?.is("strings");
  const lone = mayFill ? free.filter((name) => needed.includes(name)) : [];
  const [said = ""] = sentencesOf(question.said);
  const advice = isAdvised(finding) ? ` ${finding.answer.library.name} says: ${quote(said)}` : "";
  const reason = `${gone}, so it is left out, and what it did is lost.${advice}`;
  return [
    ...stated,
    ...lone.map((name) => renaming(name, "guess", `${gone}, and needs ${name}, which the call lacks.`)),
    ...likest(question.name, free, String).map((name) => renaming(name, "guess", `${gone}, and takes ${name}.`)),
    ...(needed.length > 0 ? [] : [{ rule: droppingKeyword(label), kind: "guess" as const, reason }]),
  ];
}
