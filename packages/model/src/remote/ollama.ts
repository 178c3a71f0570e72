import { Problem } from "@reflexion/core";
import * as z from "zod";
import type { ModelContext } from "../settings.ts";
import { addressOf, type Service } from "./service.ts";

/** Holds the largest prompt and the longest answer. It never varies, since Ollama reloads the model when it does. */
const CONTEXT_TOKENS = 8192;
const SMALLEST_CONTEXT = 2048;
const PORT = 11434;

const Tags = z.object({ models: z.array(z.object({ name: z.string() })) });

export function ollamaService(model: string, context: ModelContext): Service {
  const address = addressOf(context, "OLLAMA_HOST", `http://127.0.0.1:${PORT}`, urlOfHost);
  const contextTokens = contextSize(context);
  const load = () => Promise.all([import("@langchain/ollama"), import("./langchain.ts")]);

  return {
    name: "Ollama",
    address,
    key: undefined,
    contextTokens,
    timeoutSeconds: 600,
    load,
    async send(message) {
      const [{ ChatOllama }, { generate }] = await load();
      const chat = new ChatOllama({
        model,
        baseUrl: address.url,
        maxRetries: 0,
        numCtx: contextTokens,
        numPredict: message.maxOutputTokens,
        temperature: message.temperature,
        // The client looks at a signal only between chunks, so a silent server would hold it for ever.
        fetch: (url, init) => fetch(url, { ...init, signal: message.signal }),
      });
      const response = await generate(chat, message, context);
      // Cancelled between chunks, it returns what it has as if that were all.
      message.signal.throwIfAborted();
      return response;
    },
    async listModels(signal) {
      const response = await fetch(`${address.url}/api/tags`, { signal });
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

function contextSize(context: ModelContext): number {
  const setting = context.setting("OLLAMA_CONTEXT_LENGTH");
  if (!setting) return CONTEXT_TOKENS;
  if (/^\d+$/.test(setting.value) && Number(setting.value) >= SMALLEST_CONTEXT) return Number(setting.value);
  const message = `OLLAMA_CONTEXT_LENGTH in ${setting.source} is "${setting.value}".`;
  throw new Problem("usage", "bad-setting", message, `It takes a number of tokens, ${SMALLEST_CONTEXT} or more.`);
}
