import type { ModelContext } from "../settings.ts";
import { addressOf, EFFORT, modelsAt, NO_TIMEOUT_MS, requiredKey, type Service } from "./service.ts";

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
    async send(message, { fetch, signal }) {
      const [{ ChatGroq }, { generate }] = await load();
      const chat = new ChatGroq({
        model,
        apiKey: key.value,
        baseUrl: address.url,
        fetch,
        timeout: NO_TIMEOUT_MS,
        maxRetries: 0,
        maxTokens: message.maxOutputTokens,
        temperature: message.temperature,
        reasoningEffort: message.refused.has("effort") ? undefined : effortFor(model),
      });
      return generate(chat, message.prompt, signal, context);
    },
    listModels: (get) => modelsAt(`${address.url}/openai/v1/models`, { authorization: `Bearer ${key.value}` }, get),
  };
}

/** The free tier counts the whole limit of a reply, so it is kept small, and reasoning could leave none for the answer. */
function effortFor(model: string): typeof EFFORT | "none" | undefined {
  if (model.startsWith("openai/gpt-oss")) return EFFORT;
  return model.startsWith("qwen/") ? "none" : undefined;
}
