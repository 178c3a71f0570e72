import { distinctFailures, type Failure } from "@reflexion/core";
import type { Search } from "./trial.ts";

/** Where a run with no model stands. */
export interface Standing {
  /** The failures that are left. */
  failures: readonly Failure[];
  /** How many steps it has kept. */
  steps: number;
  /** Which of the sources of cures it has. */
  has: { lessons: boolean; derivation: boolean };
}

type Records = Pick<Search, "allowance" | "objections" | "triedFor">;

const ADD_A_MODEL = "set GROQ_API_KEY, or add --model local.";

/** Why the search has ended short of a pass, and what to do next. */
export function accountOf({ failures, steps, has }: Standing, records: Records): { reason: string; hint: string } {
  const { allowance, objections, triedFor } = records;
  const left = distinctFailures(failures).map(({ fingerprint }) => fingerprint);
  const what = steps > 0 ? "what is left" : "this";
  const gain =
    steps > 0
      ? `With no model, ${counted(steps, "step")} gained, and ${counted(left.length, "cause")} of failure ${left.length === 1 ? "is" : "are"} left. `
      : "";
  const ending = (reason: string, hint = `A model can take on ${what}: ${ADD_A_MODEL}`) => ({
    reason: gain + reason,
    hint,
  });

  const limit = allowance.limitMet();
  if (limit) return ending(`The search stopped at its limit of ${limit}, so a known cure may be untried.`);
  const [barred] = left.flatMap((fingerprint) => objections.get(fingerprint) ?? []);
  if (barred) {
    const [why] = barred.objection.split(/(?<=\.) /, 1);
    return ending(
      `A cure is known, and may not be made: ${why}`,
      `Mend ${barred.path} yourself, or lift its protection.`,
    );
  }

  const tries = left.reduce((sum, fingerprint) => sum + (triedFor.get(fingerprint) ?? 0), 0);
  const passedOver = allowance.hasPassedOver() ? " The check is slow, so less likely ones were passed over." : "";
  if (tries > 0) return ending(`For ${what}, ${counted(tries, "edit")} did not help.${passedOver}`);
  if (passedOver) return ending(`No edit is sure to mend ${what}.${passedOver}`);
  const asked = [
    ...(has.lessons ? ["the lessons"] : []),
    ...(has.derivation ? ["the libraries", "the toolchain"] : []),
  ];
  if (asked.length === 0) return ending("There is no model, and nothing else to ask.");
  return ending(
    `No cure for ${what} was found in ${new Intl.ListFormat("en", { type: "disjunction" }).format(asked)}.`,
  );
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
