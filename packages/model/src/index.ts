export { isDefaultDownloaded } from "./local/catalogue.ts";
export { providerFor } from "./providers.ts";
export type { ModelContext, Setting } from "./settings.ts";
export { DEFAULT_GROQ_MODEL, type ModelSpec, parseSpec } from "./spec.ts";
