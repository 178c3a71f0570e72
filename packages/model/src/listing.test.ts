import { expect, test } from "vitest";
import { listingOf } from "./listing.ts";

const listed = (spec, address) => listingOf(spec, () => address && { value: address, source: "a test" });

test.for([
  ["groq:openai/gpt-oss-120b", { price: { input: 0.15, output: 0.6 }, contextTokens: 131_072 }],
  ["openai:gpt-4o-mini", { price: { input: 0.15, output: 0.6 }, contextTokens: 128_000 }],
  ["anthropic:claude-sonnet-4-5", { price: { input: 3, output: 15 }, contextTokens: 200_000 }],
  // It takes a million tokens, and its price doubles past this size.
  ["openai:gpt-5.4", { price: { input: 2.5, output: 15 }, contextTokens: 272_000 }],
  ["ollama:qwen2.5-coder", { price: { input: 0, output: 0 } }],
  ["ollama:gpt-oss:120b-cloud", { price: null }],
  ["openai:my-deployment", { price: null }],
  ["function", { price: null }],
])("%s", ([spec, listing]) => {
  expect(listed(spec)).toEqual(listing);
});

test("a reseller's address brings its own list, and a gateway's the maker's", () => {
  const spec = "openai:anthropic/claude-sonnet-4.5";
  expect(listed(spec).price).toBeNull();
  expect(listed(spec, "https://openrouter.ai/api/v1").price).toEqual({ input: 3, output: 15 });
  expect(listed("openai:gpt-4o", "https://gateway.example/v1")).toEqual(listed("openai:gpt-4o"));
});
