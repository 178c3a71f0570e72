import type { ModelContext } from "../settings.ts";
import { addressOf, modelsAt, requiredKey, type Service } from "./service.ts";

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
    load,
    async send(message) {
      const [{ ChatAnthropic }, { generate }] = await load();
      const chat = new ChatAnthropic({
        model,
        apiKey: key.value,
        anthropicApiUrl: address.url,
        // Otherwise the client also sends a token that it finds in the process's environment.
        clientOptions: { authToken: null },
        maxRetries: 0,
        maxTokens: message.maxOutputTokens,
        // Other providers go up to 2.
        temperature: message.temperature && Math.min(1, message.temperature),
      });
      return generate(chat, message, context);
    },
    listModels: (signal) =>
      modelsAt(
        `${address.url}/v1/models`,
        { authorization: `Bearer ${key.value}`, "anthropic-version": "2026-10-21" },
        signal,
      ),
  };
}
