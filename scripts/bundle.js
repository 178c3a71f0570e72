// Bundles the workspace into dist/. Each dynamic import becomes a chunk, which is what keeps start-up fast.

import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Bundled CommonJS libraries call require() for Node's own modules.
const REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: { cli: "apps/cli/src/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  banner: { js: REQUIRE },
  define: { REFLEXION_VERSION: JSON.stringify(manifest.version) },
  loader: { ".sql": "text", ".py": "text", ".txt": "text" },
  // Native modules cannot be bundled, so they are the published package's only dependencies.
  external: Object.keys(manifest.dependencies),
  logLevel: "warning",
});
