// Bundles the workspace into dist/. Each dynamic import becomes a chunk, which is what keeps start-up fast.

import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { buildWeb } from "../apps/dashboard/build.js";
import { separateZod } from "./separate-zod.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

// Bundled CommonJS libraries call require() for Node's own modules.
const REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/** `import text from "./file?raw"`, as in Vite, and so in the tests. */
const rawImports = {
  name: "raw",
  setup({ onLoad }) {
    onLoad({ filter: /./ }, ({ path, suffix }) => {
      return suffix === "?raw" ? { contents: readFileSync(path), loader: "text" } : undefined;
    });
  },
};

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: { cli: "apps/cli/src/main.ts", library: "apps/library/src/library.ts" },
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
  plugins: [rawImports, separateZod],
  // Native modules cannot be bundled, so they are the published package's only dependencies.
  external: Object.keys(manifest.dependencies),
  logLevel: "warning",
});

copyFileSync("apps/library/src/api.d.ts", "dist/library.d.ts");
await buildWeb(resolve("dist/web"));
