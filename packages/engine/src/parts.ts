// What `batch`, `bench`, `learn` and the hooks are built from. Importing it loads the whole engine, so they do that late.

export { keep } from "./check/learning.ts";
export { isolate, sandboxFor } from "./isolation/isolate.ts";
export { IsolationOptions } from "./isolation/options.ts";
export { commandCheck } from "./jobs/command-check.ts";
export { Solve } from "./jobs/options.ts";
export { memoryFor } from "./memory/memory.ts";
export { hasWithdrawn, isPrivate } from "./memory/privacy.ts";
export { currentProject } from "./memory/project.ts";
export { vaultOf } from "./memory/vault.ts";
export { applyRun } from "./operations/history.ts";
export { fix, run } from "./operations/solve.ts";
export { exportLessons, importLessons } from "./operations/transfer.ts";
export { parseOptions } from "./parse-options.ts";
export { closeProviders, providersFor } from "./team/providers.ts";
