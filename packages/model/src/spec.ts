import { Problem } from "@reflexion/core";

export const DEFAULT_GROQ_MODEL = "openai/gpt-oss-120b";

export const SPEC_FORMS =
  "groq:MODEL, openai:MODEL, anthropic:MODEL, ollama:MODEL, local, local:PATH, local:OWNER/NAME, agent:COMMAND or none";
export const SPEC_PATTERN = /^(?:groq|local|none|(?:groq|openai|anthropic|ollama|local|agent):\s*\S[\s\S]*)$/;

export type ServiceKind = "groq" | "openai" | "anthropic" | "ollama";

export type ModelSpec =
  | { kind: ServiceKind; text: string; model: string }
  /** `source` is a path or a hub name; undefined is the default model. */
  | { kind: "local"; text: string; source: string | undefined }
  /** Another coding agent. It is no provider: it edits files, and gives no answer. */
  | { kind: "agent"; text: string; command: string }
  | { kind: "none"; text: string };

/** `where` names the flag or setting that gave the text. */
export function parseSpec(text: string, where: string): ModelSpec {
  const [kind, ...parts] = SPEC_PATTERN.test(text) ? text.split(":") : [];
  const rest = parts.join(":").trim();
  switch (kind) {
    case "groq":
    case "openai":
    case "anthropic":
    case "ollama": {
      const model = rest || DEFAULT_GROQ_MODEL;
      return { kind, text: `${kind}:${model}`, model };
    }
    case "local":
      return { kind, text, source: rest || undefined };
    case "agent":
      return { kind, text, command: rest };
    case "none":
      return { kind, text };
    default: {
      const message = `${where} is "${text}", which names no model that Reflexion knows.`;
      throw new Problem("usage", "unknown-model", message, `Use ${SPEC_FORMS}.`);
    }
  }
}

/** Whether the spec starts no program and no download, so that a stranger's project may name it. */
export function isHosted(text: string): boolean {
  return /^(?:(?:groq|openai|anthropic|ollama):|(?:groq|none)$)/.test(text);
}
