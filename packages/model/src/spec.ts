import { Problem } from "@reflexion/core";

export const DEFAULT_GROQ_MODEL = "openai/gpt-oss-120b";

export type ModelSpec =
  | { kind: "groq"; text: string; model: string }
  /** `source` is a path or a hub name; undefined is the default model. */
  | { kind: "local"; text: string; source: string | undefined }
  | { kind: "none"; text: string };

/** `where` names the flag or setting that gave the text. */
export function parseSpec(text: string, where: string): ModelSpec {
  const [, kind, rest] = /^(\w+)(?::(.+))?$/s.exec(text) ?? [];
  if (kind === "groq") return { kind, text, model: rest ?? DEFAULT_GROQ_MODEL };
  if (kind === "local") return { kind, text, source: rest };
  if (text === "none") return { kind: "none", text };
  const hint = "Use groq:MODEL, local, local:PATH, local:OWNER/NAME or none.";
  throw new Problem(
    "usage",
    "unknown-model",
    `${where} is "${text}", which names no model that Reflexion knows.`,
    hint,
  );
}
