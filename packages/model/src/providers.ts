import type { Provider } from "@reflexion/core";
import { localProvider } from "./local/provider.ts";
import { anthropicService } from "./remote/anthropic.ts";
import { groqService } from "./remote/groq.ts";
import { ollamaService } from "./remote/ollama.ts";
import { openaiService } from "./remote/openai.ts";
import { remoteProvider } from "./remote/provider.ts";
import type { ModelContext } from "./settings.ts";
import type { ModelSpec } from "./spec.ts";

const SERVICES = { groq: groqService, openai: openaiService, anthropic: anthropicService, ollama: ollamaService };

/** Checks what can be checked at once, such as a key or a path. Nothing is loaded until the first call. */
export function providerFor(spec: ModelSpec, context: ModelContext): Provider | undefined {
  switch (spec.kind) {
    case "local":
      return localProvider(spec.text, spec.source, context);
    case "agent":
    case "none":
      return undefined;
    default:
      return remoteProvider(spec.text, SERVICES[spec.kind](spec.model, context), context);
  }
}

const VARIABLES = {
  groq: ["GROQ_API_KEY", "GROQ_BASE_URL"],
  openai: ["OPENAI_API_KEY", "OPENAI_BASE_URL"],
  anthropic: ["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"],
  ollama: ["OLLAMA_HOST", "OLLAMA_CONTEXT_LENGTH"],
  local: ["HF_ENDPOINT", "HF_TOKEN"],
  agent: [],
  none: [],
};

/** The names of the variables that bear on this model, for saying where each came from. */
export function variablesOf(spec: ModelSpec): readonly string[] {
  return VARIABLES[spec.kind];
}
