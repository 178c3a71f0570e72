import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { rawImports } from "./raw-imports.js";

const ROOT = join(import.meta.dirname, "..");

/** Loads parts of the source that the library does not export. `exports` is a module's text, with paths from the root. */
export async function importSource(name, exports) {
  // From there, the bundle finds the native modules.
  const outfile = join(ROOT, "node_modules/.cache/source", `${name}.mjs`);
  await build({
    stdin: { contents: exports, resolveDir: ROOT },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    plugins: [rawImports],
    external: Object.keys(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).dependencies),
    logLevel: "warning",
  });
  return import(pathToFileURL(outfile));
}
