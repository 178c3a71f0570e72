import { calcPrice, findProvider, type ModelPrice } from "@pydantic/genai-prices";
import type { Tokens } from "@reflexion/core";
import type { ModelContext } from "./settings.ts";

// The table is large, so this module is imported late and is no part of the package's index.

/** What is published about a model. */
export interface Listing {
  /** US dollars for a million tokens. Null when it is unknown: a guess would make a cost limit meaningless. */
  price: Tokens | null;
  /** The most tokens in one exchange at that price. Some models take more, and charge more for all of them. */
  contextTokens?: number;
}

const ON_OWN_HARDWARE = /^(?:local(?::|$)|ollama:(?!.*cloud$))/;
const HOSTED = /^(groq|openai|anthropic):(.+)$/;

export function listingOf(spec: string, setting: ModelContext["setting"]): Listing {
  if (ON_OWN_HARDWARE.test(spec)) return { price: { input: 0, output: 0 } };
  const [, kind, model] = HOSTED.exec(spec) ?? [];
  if (!kind || !model) return { price: null };
  // A reseller such as OpenRouter has its own names and prices. Any other address is taken for a gateway.
  const providerApiUrl = setting(`${kind.toUpperCase()}_BASE_URL`)?.value;
  const providerId = (providerApiUrl && findProvider({ providerApiUrl })?.id) || kind;
  const found = calcPrice({ input_tokens: 1, output_tokens: 1 }, model, { providerId });
  if (!found) return { price: null };

  const input = rateOf(found.model_price.input_mtok);
  const output = rateOf(found.model_price.output_mtok);
  const window = found.model.context_window;
  if (!input || !output) return { price: null, contextTokens: window };
  return {
    price: { input: input.dollars, output: output.dollars },
    contextTokens: window && Math.min(window, input.upTo, output.upTo),
  };
}

function rateOf(price: ModelPrice[string]): { dollars: number; upTo: number } | undefined {
  if (price === undefined) return undefined;
  if (typeof price === "number") return { dollars: price, upTo: Number.POSITIVE_INFINITY };
  return { dollars: price.base, upTo: Math.min(...price.tiers.map(({ start }) => start)) };
}
