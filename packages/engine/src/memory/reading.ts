import type { LanguageName, Site } from "@reflexion/core";
import { languages } from "@reflexion/languages";

/** How to read the output of a command that ran there, but for the project's files. */
export function readingAt(site: Site) {
  const installed = (name: LanguageName, module: string) =>
    languages.find((each) => each.name === name)?.installed(module, site);
  return { languages, installed };
}
