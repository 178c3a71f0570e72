import type { ModelContext } from "../settings.ts";
import { addressOf, EFFORT, modelsAt, NO_TIMEOUT_MS, REASONING_TOKENS, requiredKey, type Service } from "./service.ts";

const THINKS = /claude-[a-z]+-(?:[5-9]|\d\d)\b/;
const TAKES_EFFORT = /claude-(?:opus-4-[5-9]|sonnet-4-[6-9])\b/;

export function anthropicService(model: string, context: ModelContext): Service {
  const key = requiredKey(context, "ANTHROPIC_API_KEY", "Set it in the environment or in .env.");
  // The client adds the version itself.
  const address = addressOf(context, "ANTHROPIC_BASE_URL", "https://api.anthropic.com", (url) =>
    url.replace(/\/v1\/?$/, ""),
  );
  const load = () => Promise.all([import("@langchain/anthropic"), import("./langchain.ts")]);

  return {
    name: "Anthropic",
    address,
    key: { name: "ANTHROPIC_API_KEY", source: key.source },
    reasoningTokens: THINKS.test(model) ? REASONING_TOKENS : 0,
    load,
    async send(message, { fetch, signal }) {
      const [{ ChatAnthropic }, { generate }] = await load();
      const takesEffort = (THINKS.test(model) || TAKES_EFFORT.test(model)) && !message.refused.has("effort");
      const chat = new ChatAnthropic({
        model,
        apiKey: key.value,
        anthropicApiUrl: address.url,
        // Otherwise the client also sends a token that it finds in the process's environment.
        clientOptions: { authToken: null, fetch, timeout: NO_TIMEOUT_MS },
        maxRetries: 0,
        maxTokens: message.maxOutputTokens,
        outputConfig: takesEffort ? { effort: EFFORT } : undefined,
        // Other providers go up to 2.
        temperature: message.temperature && Math.min(1, message.temperature),
      });
      return generate(chat, message.prompt, signal, context);
    },
    listModels: (get) =>
      modelsAt(
        `${address.url}/v1/models`,
        { authorization: `Bearer ${key.value}`, "anthropic-version": "2026-10-21" },
        get,
      ),
  };
}
