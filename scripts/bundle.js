// Bundles the workspace into dist/. Each dynamic import becomes a chunk, which is what keeps start-up fast.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { buildWeb } from "../apps/dashboard/build.js";
import { writeCachedChunks } from "./cached-chunks/write.js";
import { rawImports } from "./raw-imports.js";
import { separateZod } from "./separate-zod.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });

const chunks = await build({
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
  write: false,
  metafile: true,
  define: { REFLEXION_VERSION: JSON.stringify(manifest.version) },
  plugins: [rawImports, separateZod],
  // Native modules cannot be bundled, so they are the published package's only dependencies.
  external: Object.keys(manifest.dependencies),
  alias: {
    "better-sqlite3": "./packages/vault/src/file/driver.ts",
    // Its main file loads the others by names that a bundler cannot follow.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
  },
  logLevel: "warning",
});

await writeCachedChunks(chunks, ["cli", "library"]);
writeFileSync("dist/library.d.ts", libraryTypes());
await buildWeb(resolve("dist/web"));

/** Users do not have core, so the names of its languages are written in. */
function libraryTypes() {
  const names = readFileSync("packages/core/src/language-names.ts", "utf8").match(/(?<=^ {2})\w+(?=:)/gm);
  const types = readFileSync("apps/library/src/api.d.ts", "utf8");
  return types.replace('import("@reflexion/core").LanguageName', names.map((name) => `"${name}"`).join(" | "));
}
