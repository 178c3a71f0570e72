import type { ModelContext } from "../settings.ts";
import type { Manner } from "./openai-chat.ts";
import {
  addressOf,
  type Message,
  modelsAt,
  NO_TIMEOUT_MS,
  REASONING_TOKENS,
  requiredKey,
  type Service,
} from "./service.ts";

// A name gives the first guess. A deployment may have any name, so what the server refuses has the last word.
const REASONS = /^(?:o\d|gpt-[5-9](?!.*-chat)|codex)/;
const NEEDS_RESPONSES = /codex|-pro\b|deep-research/;
const TAKES_EFFORT_ELSEWHERE = /gpt-oss|^openai\/(?:o\d|gpt-[5-9])/;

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
  const load = () => Promise.all([import("./openai-chat.ts"), import("./langchain.ts")]);

  return {
    name: address.source ? new URL(address.url).host : "OpenAI",
    address,
    key: { name: "OPENAI_API_KEY", source: key?.source },
    reasoningTokens: REASONS.test(model) ? REASONING_TOKENS : 0,
    load,
    async send(message, { fetch, signal }) {
      const [{ chatFor }, { generate }] = await load();
      const configuration = { baseURL: address.url, fetch };
      const fields = { model, apiKey, configuration, timeout: NO_TIMEOUT_MS, maxRetries: 0 };
      const chat = chatFor(fields, message, mannerOf(model, message));
      return generate(chat, message.prompt, signal, context);
    },
    listModels: (get) => modelsAt(`${address.url}/models`, { authorization: `Bearer ${apiKey}` }, get),
  };
}

function mannerOf(model: string, { refused }: Message): Manner {
  const reasons = REASONS.test(model);
  const prefersResponses = reasons && NEEDS_RESPONSES.test(model) && !refused.has("responses");
  const prefersNewName = reasons && !refused.has("max_completion_tokens");
  // A deployment that refuses the older forms is a reasoning model under another name.
  const isRenamed = refused.has("max_tokens") || refused.has("chat");
  return {
    api: prefersResponses || refused.has("chat") ? "responses" : "chat",
    limitName: prefersNewName || refused.has("max_tokens") ? "max_completion_tokens" : "max_tokens",
    takesEffort: (reasons || isRenamed || TAKES_EFFORT_ELSEWHERE.test(model)) && !refused.has("effort"),
  };
}
