// The program's own reader and learner, which the library does not export. Calling them here saves a process a step.

import { importSource } from "../import-source.js";

const EXPORTS = `
  export { workspaceOf } from "./packages/core/src/index.ts";
  export { diagnoseText, locator } from "./packages/evaluator/src/index.ts";
  export { fingerprints } from "./packages/evaluator/src/pasted.ts";
  export { unifiedDiff } from "./packages/executor/src/index.ts";
  export { languages } from "./packages/languages/src/index.ts";
  export { sortRule } from "./packages/reflector/src/travel.ts";
  export { learn, replays } from "./packages/rewrite/src/index.ts";
`;

export const { diagnoseText, fingerprints, languages, learn, locator, replays, sortRule, unifiedDiff, workspaceOf } =
  await importSource("starters", EXPORTS);
