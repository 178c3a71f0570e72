import { readFileSync } from "node:fs";

/** An esbuild plugin for `import text from "./file?raw"`, as in Vite, and so in the tests. */
export const rawImports = {
  name: "raw",
  setup({ onLoad }) {
    onLoad({ filter: /./ }, ({ path, suffix }) => {
      return suffix === "?raw" ? { contents: readFileSync(path), loader: "text" } : undefined;
    });
  },
};
