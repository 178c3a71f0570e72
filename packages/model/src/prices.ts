import type { Tokens } from "@reflexion/core";

/** US dollars for a million tokens, as the providers list them. */
const PRICES = new Map<string, Tokens>([
  ["groq:openai/gpt-oss-120b", { input: 0.15, output: 0.6 }],
  ["groq:openai/gpt-oss-20b", { input: 0.075, output: 0.3 }],
]);

const ON_OWN_HARDWARE = /^(?:local(?::|$)|ollama:(?!.*cloud$))/;

/** Null when it is unknown: a guess would make a cost limit meaningless. */
export function priceOf(spec: string): Tokens | null {
  return ON_OWN_HARDWARE.test(spec) ? { input: 0, output: 0 } : (PRICES.get(spec) ?? null);
}

export function costAt(price: Tokens | null, tokens: Tokens): number | null {
  return price && (tokens.input * price.input + tokens.output * price.output) / 1e6;
}
