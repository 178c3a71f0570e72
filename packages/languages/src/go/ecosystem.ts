import type { Clues, Ecosystem, Installed, Libraries, Site } from "@reflexion/core";
import { nearestText } from "@reflexion/files";
import { librarySources } from "./library-sources.ts";
import { needs } from "./needs.ts";

export const ecosystem: Ecosystem = {
  runners: [
    {
      program: ["go", "test"],
      filters: ["-run", "-skip"],
      display: /^-(?:v|failfast|cover)$/,
      displayValues: ["-count"],
      // A plain folder is one package, and not those below it.
      targetOf: (argument) => (argument.endsWith("...") ? argument.slice(0, -3) : `${argument}/*.go`),
      defaultTarget: "*.go",
      only: (tests) => ["-run", `^(${[...new Set(tests.map((test) => test.split("/")[0]))].join("|")})$`],
    },
  ],
  manifests: { lists: /^go\.mod$/, locks: /^go\.sum$/ },
  installed: (module, site) => requiredBy(site).find(({ name }) => `${module}/`.startsWith(`${name}/`)),
  needs,
  librariesIn,
  librarySources,
  adviser: async () => (await import("./advice.ts")).advise,
  // Only those that Go gained late, which older code defines for itself.
  isBuiltIn: (name) => ["any", "clear", "comparable", "max", "min"].includes(name),
  tools: [{ name: "go", command: ["go", "version"], hint: "Install Go to write or repair Go." }],
  tracer: () => import("./tracer.ts"),
  loosenings: /\btemplate\.(?:HTML|JS|URL)\(|"(?:ba)?sh", "-c"/,
};

function librariesIn({ names, files }: Clues, site: Site): Libraries {
  const go = /^go (\S+)/m.exec(nearestText(site.directory, "go.mod"))?.[1];
  const involved = requiredBy(site).filter(({ name }) => [...names, ...files].some((clue) => clue.includes(name)));
  return { ...(go && { go }), ...Object.fromEntries(involved.map(({ name, version }) => [name, version])) };
}

function requiredBy({ directory }: Site): Installed[] {
  const required = nearestText(directory, "go.mod").matchAll(/^(?:require)?\s+(\S+) (v\S+)/gm);
  return [...required].map(([, name = "", version = ""]) => ({ name, version }));
}
