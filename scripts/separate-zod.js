import { readFileSync } from "node:fs";

const RESOLVING = "resolving";
const THEIRS = "?theirs";

/**
 * An esbuild plugin that gives other packages their own copy of zod. LangChain imports all of it, every locale
 * included. With one copy, that would land in the chunk that each command loads first: 580 kB in place of 160 kB.
 */
export const separateZod = {
  name: "separate-zod",
  setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /^zod($|\/)|^\./ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      const entersZod = path.startsWith("zod") && importer.includes("node_modules");
      if (pluginData === RESOLVING || !(entersZod || pluginData === THEIRS)) return undefined;
      return { ...(await resolve(path, { resolveDir, kind, pluginData: RESOLVING })), suffix: THEIRS };
    });
    onLoad({ filter: /node_modules.zod./ }, ({ path, suffix }) => {
      return suffix === THEIRS ? { contents: readFileSync(path), pluginData: THEIRS } : undefined;
    });
  },
};
