import { Problem } from "@reflexion/core";
import * as z from "zod";
import type { ModelContext } from "../settings.ts";
import type { Service } from "./service.ts";

const ModelList = z.object({ data: z.array(z.object({ id: z.string() })) });

export function groqService(model: string, context: ModelContext): Service {
  const key = context.setting("GROQ_API_KEY");
  if (!key) {
    const hint =
      "Set it in the environment or in .env (keys are free at https://console.groq.com/keys), or use --model local.";
    throw new Problem("blocked", "missing-key", "GROQ_API_KEY is not set.", hint);
  }
  // Groq's own documentation gives the base with the path that its client adds again.
  const address =
    context.setting("GROQ_BASE_URL")?.value.replace(/(?:\/openai\/v1)?\/?$/, "") ?? "https://api.groq.com";
  const load = () => Promise.all([import("@langchain/groq"), import("./langchain.ts")]);

  return {
    name: "Groq",
    model: `groq:${model}`,
    address,
    key: { name: "GROQ_API_KEY", ...key },
    load,
    async send(message) {
      const [{ ChatGroq }, { generate }] = await load();
      const chat = new ChatGroq({
        model,
        apiKey: key.value,
        baseUrl: address,
        maxRetries: 0,
        maxTokens: message.maxOutputTokens,
        temperature: message.temperature,
        // Reasoning spends the output budget, and can leave none for the answer.
        reasoningEffort: model.startsWith("openai/gpt-oss") ? "low" : undefined,
      });
      return generate(chat, message, context);
    },
    async listModels(signal) {
      const response = await fetch(`${address}/openai/v1/models`, {
        headers: { authorization: `Bearer ${key.value}` },
        signal,
      });
      return ModelList.parse(await response.json()).data.map(({ id }) => id);
    },
  };
}
