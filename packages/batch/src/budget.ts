import type { RunResult } from "@reflexion/core";
import type { Report } from "./solver/report.ts";

export interface Allowance {
  maxTokens?: number;
  maxCost?: number;
}

/** The whole batch's budget. Each turn with the model is lent a part, which its run holds itself to on any machine. */
export interface Budget {
  /** Undefined, with nothing run, once the budget is spent. */
  spend(work: (allowance: Allowance) => Promise<Report>): Promise<Report | undefined>;
}

type Amount = { tokens: number; cost: number };

/** More than a job normally needs. With less than this to spare, turns go one at a time and each is lent all. */
const SMALLEST_PART: Amount = { tokens: 200_000, cost: 1 };
const MOST_PARTS = 32;

export function budgetOf({ maxTokens, maxCost }: Allowance): Budget {
  if (maxTokens === undefined && maxCost === undefined) return { spend: (work) => work({}) };
  const left: Amount = { tokens: maxTokens ?? Number.POSITIVE_INFINITY, cost: maxCost ?? Number.POSITIVE_INFINITY };
  const loans = new Map<Promise<unknown>, Amount>();
  let isSpent = false;

  /** Undefined if a part cannot be spared while the others are out. */
  function sparePart(): Amount | undefined {
    const partOf = (unit: keyof Amount) => Math.max(SMALLEST_PART[unit], Math.floor(left[unit] / MOST_PARTS));
    const isSpare = (unit: keyof Amount) =>
      [...loans.values()].reduce((sum, loan) => sum + loan[unit], partOf(unit)) <= left[unit];
    return isSpare("tokens") && isSpare("cost") ? { tokens: partOf("tokens"), cost: partOf("cost") } : undefined;
  }

  function charge(report: Report, wasLentAll: boolean): Report {
    if (!("result" in report)) return report;
    const { tokens, costUsd } = report.result;
    left.tokens -= tokens.input + tokens.output;
    left.cost -= costUsd ?? 0;
    isSpent ||= left.tokens <= 0 || left.cost <= 0 || (wasLentAll && ranOutOfBudget(report.result));
    return report;
  }

  return {
    async spend(work) {
      while (!isSpent && loans.size > 0 && !sparePart()) await Promise.race(loans.keys());
      if (isSpent) return undefined;
      const part = sparePart();
      const lent = part ?? { ...left };
      const allowance = { maxTokens: maxTokens && lent.tokens, maxCost: maxCost && lent.cost };
      const report = work(allowance).then((ended) => charge(ended, !part));
      const giveBack = (): boolean => loans.delete(loan);
      const loan = report.then(giveBack, giveBack);
      loans.set(loan, lent);
      return report;
    },
  };
}

export function ranOutOfBudget({ outcome, reason }: RunResult): boolean {
  return outcome === "exhausted" && reason.startsWith("The budget");
}
