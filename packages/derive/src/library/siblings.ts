import type { Reservations, Siblings } from "@reflexion/core";
import { sweep } from "@reflexion/rewrite";
import { codebaseOf } from "@reflexion/syntax";
import { curesFor } from "./cures.ts";
import { type Inquiry, languageOf } from "./inquiry.ts";
import { relativesOf } from "./relatives.ts";

/** No test may reach a sibling, so one is mended only if it is absent and its cure is a migration. */
export function siblingsFrom({ ask, workshop }: Inquiry, reservations?: Reservations): Siblings {
  return async (edit, failure, { workspace }) => {
    const language = languageOf(failure);
    const missing = language?.missingIn(failure);
    if (!language || !missing) return undefined;
    const { dialect } = language;
    const holder = edit.move?.from.slice(0, -1) ?? (missing.holder ? dialect.imports.split(missing.holder) : []);
    const relatives = await relativesOf(
      { ...missing, holders: [holder] },
      codebaseOf(workspace),
      dialect,
      workshop.signal,
    );
    const answers = await ask(
      language,
      relatives.map(({ question }) => question),
    );
    const cured = relatives.flatMap((relative, index) => {
      const answer = answers[index];
      const [cure] = answer && !answer.isPresent ? curesFor({ use: relative, answer }) : [];
      const { name } = relative.question;
      return cure?.kind === "migration" && !reservations?.onName(name) ? [{ name, rule: cure.rule }] : [];
    });
    const rules = cured.map(({ rule }) => rule);
    if (rules.length === 0) return undefined;
    return { everywhere: (files, paths) => sweep(rules, files, paths), gone: cured.map(({ name }) => name) };
  };
}
