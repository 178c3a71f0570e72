import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A file that ships with the package. This module runs from dist/ when bundled, and from its source in tests. */
export function packageFile(...path: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "bin", "reflexion.js")) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...path);
}
