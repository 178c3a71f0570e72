import type { ModelContext } from "../settings.ts";
import { addressOf, modelsAt, requiredKey, type Service } from "./service.ts";

/** OpenAI, or any server that speaks Chat Completions. */
export function openaiService(model: string, context: ModelContext): Service {
  const address = addressOf(context, "OPENAI_BASE_URL", "https://api.openai.com/v1", (url) =>
    url.replace(/\/chat\/completions\/?$/, ""),
  );
  const key = address.source
    ? context.setting("OPENAI_API_KEY")
    : requiredKey(context, "OPENAI_API_KEY", "Set it, or set OPENAI_BASE_URL to a server that needs no key.");
  // The client will not start without a key, and a server that needs none ignores it.
  const apiKey = key?.value ?? "none";
  const load = () => Promise.all([import("@langchain/openai"), import("./langchain.ts")]);

  return {
    name: address.source ? new URL(address.url).host : "OpenAI",
    address,
    key: { name: "OPENAI_API_KEY", source: key?.source },
    load,
    async send(message) {
      // ChatOpenAI would send some models to the Responses API, which other servers do not have.
      const [{ ChatOpenAICompletions }, { generate }] = await load();
      const chat = new ChatOpenAICompletions({
        model,
        apiKey,
        configuration: { baseURL: address.url },
        maxRetries: 0,
        maxTokens: message.maxOutputTokens,
        temperature: message.temperature,
        // Sent only to reasoning models, whose reasoning spends the output budget.
        reasoning: { effort: "low" },
      });
      return generate(chat, message, context);
    },
    listModels: (signal) => modelsAt(`${address.url}/models`, { authorization: `Bearer ${apiKey}` }, signal),
  };
}
