import { Problem, type SizeLimits } from "@reflexion/core";
import * as z from "zod";
import type { ModelContext } from "../settings.ts";
import { addressOf, type Service } from "./service.ts";

/** Together they hold the usual prompt and answer. The size never varies in a run, since Ollama would reload the model. */
const PROMPT_TOKENS = 5120;
const REPLY_TOKENS = 3072;
const SMALLEST_CONTEXT = 2048;
const PORT = 11434;

const Tags = z.object({ models: z.array(z.object({ name: z.string() })) });

export function ollamaService(model: string, context: ModelContext): Service {
  const address = addressOf(context, "OLLAMA_HOST", `http://127.0.0.1:${PORT}`, urlOfHost);
  const chosenSize = contextSize(context);
  const contextTokens = (limits: SizeLimits) =>
    chosenSize ?? Math.max(PROMPT_TOKENS, limits.context ?? 0) + Math.max(REPLY_TOKENS, limits.replyTokens ?? 0);
  const load = () => Promise.all([import("@langchain/ollama"), import("./langchain.ts")]);

  return {
    name: "Ollama",
    address,
    key: undefined,
    contextTokens,
    timeoutSeconds: 600,
    load,
    async send(message, { fetch, signal }) {
      const [{ ChatOllama }, { generate }] = await load();
      const chat = new ChatOllama({
        model,
        baseUrl: address.url,
        maxRetries: 0,
        numCtx: contextTokens(message.limits),
        numPredict: message.maxOutputTokens,
        temperature: message.temperature,
        // Thinking counts towards the reply's limit, and this context has no room for it.
        think: message.refused.has("effort") ? undefined : false,
        fetch,
      });
      return generate(chat, message.prompt, signal, context);
    },
    async listModels(get) {
      const response = await get(`${address.url}/api/tags`);
      return Tags.parse(await response.json()).models.map(({ name }) => name);
    },
  };
}

/** As Ollama reads it: `host`, `host:port` and `:port` will do. */
function urlOfHost(host: string): string {
  if (host.includes("://")) return host.replace(/\/(?:v1|api)\/?$/, "");
  const named = host.replace(/\/$/, "").replace(/^(?=:)/, "127.0.0.1");
  return /:\d+$/.test(named) ? `http://${named}` : `http://${named}:${PORT}`;
}

function contextSize(context: ModelContext): number | undefined {
  const setting = context.setting("OLLAMA_CONTEXT_LENGTH");
  if (!setting) return undefined;
  if (/^\d+$/.test(setting.value) && Number(setting.value) >= SMALLEST_CONTEXT) return Number(setting.value);
  const message = `OLLAMA_CONTEXT_LENGTH in ${setting.source} is "${setting.value}".`;
  throw new Problem("usage", "bad-setting", message, `It takes a number of tokens, ${SMALLEST_CONTEXT} or more.`);
}
