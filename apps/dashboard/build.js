import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Builds the web page into `outDir`, which the server expects to be the folder `web` beside its own bundle. */
export async function buildWeb(outDir) {
  await build({
    root: fileURLToPath(new URL("web", import.meta.url)),
    configFile: false,
    envDir: false,
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: true,
      // The content security policy allows no data: URL.
      assetsInlineLimit: 0,
      modulePreload: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  });
}
