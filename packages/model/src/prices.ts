import type { Tokens } from "@reflexion/core";

/** US dollars for a million tokens, as the providers list them. */
const PRICES: Record<string, Tokens> = {
  "groq:openai/gpt-oss-120b": { input: 0.15, output: 0.6 },
  "groq:openai/gpt-oss-20b": { input: 0.075, output: 0.3 },
};

/** Null when the price is unknown: a guess would make a cost limit meaningless. */
export function costOf(model: string, tokens: Tokens): number | null {
  const price = PRICES[model];
  return price ? (tokens.input * price.input + tokens.output * price.output) / 1e6 : null;
}
