import { DEFAULT_GROQ_MODEL, isDefaultDownloaded, type Setting } from "@reflexion/model";
import type { Variables } from "./variables.ts";

/** The model when no flag names one. It never starts a download. */
export function defaultModel(variables: Variables, home: string): Setting {
  const named = modelFromVariable(variables) ?? variables.configuration.model;
  if (named) return named;

  const key = variables.get("GROQ_API_KEY");
  if (key) {
    // MODEL_NAME is a common name, and one from elsewhere probably belongs to another program.
    const model = variables.getBeside("MODEL_NAME", key)?.value ?? DEFAULT_GROQ_MODEL;
    return { value: `groq:${model}`, source: `GROQ_API_KEY in ${key.source}` };
  }
  if (isDefaultDownloaded(home)) return { value: "local", source: "the model that is already downloaded" };
  return { value: "none", source: "the lack of a key or a local model" };
}

export function modelFromVariable(variables: Variables): Setting | undefined {
  const named = variables.get("REFLEXION_MODEL");
  return named && { value: named.value, source: `REFLEXION_MODEL in ${named.source}` };
}
