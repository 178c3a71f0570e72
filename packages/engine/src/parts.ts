// What `batch` and `bench` are built from. Importing it loads the whole engine, so they do that late.

export { sandboxFor } from "./isolation/isolate.ts";
export { Solve } from "./jobs/options.ts";
export { isPrivate } from "./memory/privacy.ts";
export { vaultOf } from "./memory/vault.ts";
export { applyRun } from "./operations/history.ts";
export { fix, run } from "./operations/solve.ts";
export { exportLessons, importLessons } from "./operations/transfer.ts";
export { parseOptions } from "./parse-options.ts";
export { configurationFor, withConfiguration } from "./settings/configuration.ts";
export { variablesFor } from "./settings/variables.ts";
export { closeProviders, providersFor } from "./team/providers.ts";
