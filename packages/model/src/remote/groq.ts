import type { ModelContext } from "../settings.ts";
import { addressOf, modelsAt, requiredKey, type Service } from "./service.ts";

export function groqService(model: string, context: ModelContext): Service {
  const key = requiredKey(
    context,
    "GROQ_API_KEY",
    "Set it in the environment or in .env (keys are free at https://console.groq.com/keys), or use --model local.",
  );
  // Groq's own documentation gives the base with the path that its client adds again.
  const address = addressOf(context, "GROQ_BASE_URL", "https://api.groq.com", (url) =>
    url.replace(/\/openai\/v1\/?$/, ""),
  );
  const load = () => Promise.all([import("@langchain/groq"), import("./langchain.ts")]);

  return {
    name: "Groq",
    address,
    key: { name: "GROQ_API_KEY", source: key.source },
    load,
    async send(message) {
      const [{ ChatGroq }, { generate }] = await load();
      const chat = new ChatGroq({
        model,
        apiKey: key.value,
        baseUrl: address.url,
        maxRetries: 0,
        maxTokens: message.maxOutputTokens,
        temperature: message.temperature,
        // Reasoning spends the output budget, and can leave none for the answer.
        reasoningEffort: model.startsWith("openai/gpt-oss") ? "low" : undefined,
      });
      return generate(chat, message, context);
    },
    listModels: (signal) =>
      modelsAt(`${address.url}/openai/v1/models`, { authorization: `Bearer ${key.value}` }, signal),
  };
}
