// The program's own reader and learner, which the library does not export. Calling them here saves a process a step.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const EXPORTS = `
  export { workspaceOf } from "./packages/core/src/index.ts";
  export { diagnoseText, locator } from "./packages/evaluator/src/index.ts";
  export { fingerprints } from "./packages/evaluator/src/pasted.ts";
  export { unifiedDiff } from "./packages/executor/src/index.ts";
  export { languages } from "./packages/languages/src/index.ts";
  export { sortRule } from "./packages/reflector/src/travel.ts";
  export { learn, replays } from "./packages/rewrite/src/index.ts";
`;
const outfile = resolve("node_modules/.cache/starters/internals.mjs");

const rawImports = {
  name: "raw",
  setup({ onLoad }) {
    onLoad({ filter: /./ }, ({ path, suffix }) => {
      return suffix === "?raw" ? { contents: readFileSync(path), loader: "text" } : undefined;
    });
  },
};

await build({
  stdin: { contents: EXPORTS, resolveDir: resolve(".") },
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  plugins: [rawImports],
  external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies),
  logLevel: "warning",
});

export const { diagnoseText, fingerprints, languages, learn, locator, replays, sortRule, unifiedDiff, workspaceOf } =
  await import(pathToFileURL(outfile));
