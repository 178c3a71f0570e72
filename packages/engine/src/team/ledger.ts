import { type Budget, type CompletionRequest, Problem, type RunState, type Tokens } from "@reflexion/core";
import { costAt, ROOM, SMALLEST_ROOM } from "@reflexion/model";

type Size = Pick<CompletionRequest, "prompt" | "maxOutputTokens">;
type Amount = { tokens: number; costUsd: number };

export interface Ledger {
  /** Makes a call that is cut to what the budget still allows. Throws `budget-spent` if no useful one fits. */
  spend<Result extends { tokens: Tokens }>(
    wish: Size,
    price: Tokens | null,
    call: (allowed: Size) => Promise<Result>,
  ): Promise<Result>;
}

/** A shorter answer would only be cut off. */
const SMALLEST_OUTPUT = 100;
/** For the provider's chat template. */
const FRAMING_TOKENS = 80;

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

/** The prompt shrinks until the answer has a third of what is left, and the answer is capped at the rest. */
function largestFit(wish: Size, price: Tokens | null, left: Amount) {
  const enough = Math.min(wish.maxOutputTokens, outputWithin(left, 0, price) / 3);
  for (let room = ROOM; ; room = Math.max(SMALLEST_ROOM, Math.floor(room * 0.7))) {
    const input = mostTokensIn(wish.prompt(room));
    const output = Math.min(wish.maxOutputTokens, outputWithin(left, input, price));
    if (output < Math.max(enough, SMALLEST_OUTPUT) && room > SMALLEST_ROOM) continue;
    if (output < Math.min(SMALLEST_OUTPUT, wish.maxOutputTokens)) return undefined;
    return {
      size: { prompt: (offered: number) => wish.prompt(Math.min(offered, room)), maxOutputTokens: output },
      most: amountOf({ input, output }, price),
      isWhole: room === ROOM && output === wish.maxOutputTokens,
    };
  }
}

/** Each provider has its own tokenizer, so this errs on the high side. Bytes, since other scripts take more tokens. */
function mostTokensIn(prompt: string): number {
  return Math.ceil(Buffer.byteLength(prompt) / 3) + FRAMING_TOKENS;
}

/** How long an answer to this much input can be. */
function outputWithin(left: Amount, input: number, price: Tokens | null): number {
  const dollars = left.costUsd - (costAt(price, { input, output: 0 }) ?? 0);
  if (dollars < 0) return 0;
  const affordable = price?.output ? (dollars / price.output) * 1e6 : Number.POSITIVE_INFINITY;
  return Math.floor(Math.min(left.tokens - input, affordable));
}

function leftOf(budget: Budget, used: readonly Amount[]): Amount {
  const { tokens, costUsd } = sum(used);
  return {
    tokens: (budget.tokens ?? Number.POSITIVE_INFINITY) - tokens,
    costUsd: (budget.costUsd ?? Number.POSITIVE_INFINITY) - costUsd,
  };
}

function amountOf(tokens: Tokens, price: Tokens | null): Amount {
  return { tokens: tokens.input + tokens.output, costUsd: costAt(price, tokens) ?? 0 };
}

function sum(amounts: readonly Amount[]): Amount {
  return amounts.reduce((a, b) => ({ tokens: a.tokens + b.tokens, costUsd: a.costUsd + b.costUsd }));
}

function budgetSpent({ id, job: { budget } }: RunState, spent: Amount, wish: Size, price: Tokens | null): Problem {
  const isTokens = !largestFit(wish, price, leftOf({ ...budget, costUsd: null }, [spent]));
  const [account, flag] = isTokens
    ? [`${spent.tokens} of ${budget.tokens} tokens`, "--max-tokens N"]
    : [`$${Number(spent.costUsd.toPrecision(3))} of $${budget.costUsd}`, "--max-cost USD"];
  const message = `The budget has no room for another request: ${account} spent.`;
  return new Problem("usage", "budget-spent", message, `To go on: reflexion runs resume ${id} ${flag}`);
}
