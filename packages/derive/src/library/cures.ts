import type { Cure, Finding } from "./cure.ts";
import { keywordCures } from "./keyword-cures.ts";
import { nameCures } from "./name-cures.ts";

const MOST_CURES = 6;

/** Likeliest first, each once. */
export function curesFor(finding: Finding): Cure[] {
  const cures = finding.use.question.kind === "keyword" ? keywordCures(finding) : nameCures(finding);
  const keys = cures.map(({ rule }) => JSON.stringify(rule));
  return cures.filter((_, index) => keys.indexOf(keys[index] ?? "") === index).slice(0, MOST_CURES);
}
