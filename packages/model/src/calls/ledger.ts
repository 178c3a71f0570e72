import type { RunState, Tokens } from "@reflexion/core";
import { type Amount, amountOf, largestFit, leftOf, type Size, sum } from "./allowance.ts";
import { budgetSpent } from "./budget-spent.ts";

export interface Ledger {
  /** Makes a call that is cut to what the budget still allows. Throws `budget-spent` if no useful one fits. */
  spend<Result extends { tokens: Tokens }>(
    wish: Size,
    price: Tokens | null,
    call: (allowed: Size) => Promise<Result>,
  ): Promise<Result>;
}

/** Holds a run to its budget. A call in flight counts as the most that it could cost. */
export function ledgerOf(state: () => RunState): Ledger {
  const inFlight = new Map<Promise<unknown>, Amount>();
  let spent: Amount | undefined;

  return {
    async spend(wish, price, call) {
      const { job, tokens, costUsd } = state();
      if (job.budget.tokens === null && job.budget.costUsd === null) return call(wish);
      // A resumed run has spent something already.
      spent ??= { tokens: tokens.input + tokens.output, costUsd: costUsd ?? 0 };
      const total = spent;

      let fit = largestFit(wish, price, leftOf(job.budget, [total, ...inFlight.values()]));
      // Calls seldom cost their most, so waiting for one beats sending a stunted request beside it.
      while (!fit?.isWhole && inFlight.size > 0) {
        await Promise.race(inFlight.keys());
        fit = largestFit(wish, price, leftOf(job.budget, [total, ...inFlight.values()]));
      }
      if (!fit) throw budgetSpent(state(), total, wish, price);

      const result = call(fit.size);
      const settled: Promise<unknown> = result
        .then((answer) => Object.assign(total, sum([total, amountOf(answer.tokens, price)])))
        .catch(() => {})
        .finally(() => inFlight.delete(settled));
      inFlight.set(settled, fit.most);
      await settled;
      return result;
    },
  };
}
