import type { Budget, CompletionRequest, Tokens } from "@reflexion/core";
import { costAt } from "../prices.ts";
import { mostTokensIn, roomWanted, SMALLEST_ROOM } from "../sizes.ts";

export type Size = Pick<CompletionRequest, "prompt" | "extraRoom" | "maxOutputTokens" | "leastOutputTokens">;
export type Amount = { tokens: number; costUsd: number };

/** A shorter answer would only be cut off. */
const SMALLEST_OUTPUT = 100;

/** The prompt shrinks until the answer has a third of what is left, and the answer is capped at the rest. */
export function largestFit(wish: Size, price: Tokens | null, left: Amount) {
  const wanted = roomWanted(wish);
  const least = Math.min(wish.leastOutputTokens ?? SMALLEST_OUTPUT, wish.maxOutputTokens);
  const enough = Math.max(least, Math.min(wish.maxOutputTokens, outputWithin(left, 0, price) / 3));
  for (let room = wanted; ; room = Math.max(SMALLEST_ROOM, Math.floor(room * 0.7))) {
    const input = mostTokensIn(wish.prompt(room));
    const output = Math.min(wish.maxOutputTokens, outputWithin(left, input, price));
    if (output < enough && room > SMALLEST_ROOM) continue;
    if (output < least) return undefined;
    return {
      size: { ...wish, prompt: (offered: number) => wish.prompt(Math.min(offered, room)), maxOutputTokens: output },
      most: amountOf({ input, output }, price),
      isWhole: room === wanted && output === wish.maxOutputTokens,
    };
  }
}

/** The most that the request could take if nothing cut it. */
export function wholeAmount(wish: Size, price: Tokens | null): Amount {
  return amountOf({ input: mostTokensIn(wish.prompt(roomWanted(wish))), output: wish.maxOutputTokens }, price);
}

/** How long an answer to this much input can be. */
function outputWithin(left: Amount, input: number, price: Tokens | null): number {
  const dollars = left.costUsd - (costAt(price, { input, output: 0 }) ?? 0);
  if (dollars < 0) return 0;
  const affordable = price?.output ? (dollars / price.output) * 1e6 : Number.POSITIVE_INFINITY;
  return Math.floor(Math.min(left.tokens - input, affordable));
}

export function leftOf(budget: Budget, used: readonly Amount[]): Amount {
  const { tokens, costUsd } = sum(used);
  return {
    tokens: (budget.tokens ?? Number.POSITIVE_INFINITY) - tokens,
    costUsd: (budget.costUsd ?? Number.POSITIVE_INFINITY) - costUsd,
  };
}

export function amountOf(tokens: Tokens, price: Tokens | null): Amount {
  return { tokens: tokens.input + tokens.output, costUsd: costAt(price, tokens) ?? 0 };
}

export function sum(amounts: readonly Amount[]): Amount {
  return amounts.reduce((a, b) => ({ tokens: a.tokens + b.tokens, costUsd: a.costUsd + b.costUsd }));
}
