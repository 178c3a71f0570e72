import type { Tokens } from "@reflexion/core";
import type { Listing } from "./listing.ts";
import type { ModelContext } from "./settings.ts";

/** What is published about the model. The first call loads the table. */
export async function lookUp(spec: string, setting: ModelContext["setting"]): Promise<Listing> {
  const { listingOf } = await import("./listing.ts");
  return listingOf(spec, setting);
}

/** `price` is in US dollars for a million tokens. */
export function costAt(price: Tokens | null, tokens: Tokens): number | null {
  return price && (tokens.input * price.input + tokens.output * price.output) / 1e6;
}
