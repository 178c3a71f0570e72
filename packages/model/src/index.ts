export { functionProvider } from "./function.ts";
export { isDefaultDownloaded } from "./local/catalogue.ts";
export { costAt, priceOf } from "./prices.ts";
export { providerFor, variablesOf } from "./providers.ts";
export type { ModelContext, Setting } from "./settings.ts";
export { estimateTokens, ROOM, SMALLEST_ROOM } from "./sizes.ts";
export { DEFAULT_GROQ_MODEL, isHosted, type ModelSpec, parseSpec, SPEC_FORMS, SPEC_PATTERN } from "./spec.ts";
