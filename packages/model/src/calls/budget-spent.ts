import { Problem, type RunState, type Tokens } from "@reflexion/core";
import { type Amount, largestFit, leftOf, type Size, wholeAmount } from "./allowance.ts";

/** Names the budget that ran out, and the command that goes on. */
export function budgetSpent({ id, job: { budget } }: RunState, spent: Amount, wish: Size, price: Tokens | null) {
  const isTokens = !largestFit(wish, price, leftOf({ ...budget, costUsd: null }, [spent]));
  const account = isTokens
    ? `${spent.tokens} of ${budget.tokens} tokens`
    : `$${Number(spent.costUsd.toPrecision(3))} of $${budget.costUsd}`;

  // Each budget that would cut the next request is given anew: as much again, and at least that request.
  const left = leftOf(budget, [spent]);
  const needed = wholeAmount(wish, price);
  const flagFor = (kind: keyof Amount, flag: string) =>
    left[kind] < needed[kind] ? [flag, roundedUp(Math.max(budget[kind] ?? 0, needed[kind]))] : [];
  const flags = [...flagFor("tokens", "--max-tokens"), ...flagFor("costUsd", "--max-cost")];

  const message = `The budget has no room for another request: ${account} spent.`;
  return new Problem("usage", "budget-spent", message, `To go on: reflexion runs resume ${id} ${flags.join(" ")}`);
}

/** To two digits. */
function roundedUp(amount: number): number {
  const nearest = Number(amount.toPrecision(2));
  const step = 10 ** (Math.floor(Math.log10(amount)) - 1);
  return nearest >= amount ? nearest : Number((nearest + step).toPrecision(2));
}
