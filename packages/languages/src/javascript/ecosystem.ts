import { join } from "node:path";
import {
  type AsksLibraries,
  anyOf,
  type Clues,
  type Ecosystem,
  type Installed,
  type Installer,
  type Libraries,
  type Site,
} from "@reflexion/core";
import { nearestText } from "@reflexion/files";
import { RUNNERS, unwrap } from "./commands.ts";
import facts from "./facts.cjs?raw";
import { standInsIn } from "./library/stand-ins.ts";
import { librarySources } from "./library-sources.ts";
import { readFromNothing } from "./missing.ts";
import { needs } from "./needs.ts";
import places from "./places.cjs?raw";
import { manifestOf } from "./test-files.ts";

const INSTALLER: Installer = {
  identify: ["node", "-p", "process.versions.modules + process.arch"],
  install: (folder) => ["npm", "install", "--no-audit", "--no-fund", "--install-links", "--prefix", folder],
  use: (folder) => ({
    prepend: { PATH: join(folder, "node_modules/.bin") },
    links: { node_modules: join(folder, "node_modules") },
  }),
};

export const ecosystem: Ecosystem & AsksLibraries = {
  runners: RUNNERS,
  unwrap,
  manifests: { settings: /^package\.json$/, locks: /^(?:package-lock\.json|pnpm-lock\.yaml|(?:yarn|bun)\.lock)$/ },
  installed,
  needs,
  librariesIn,
  librarySources,
  readFromNothing,
  standInsIn,
  libraryReader: async () => (await import("./library/reader.ts")).reader,
  adviser: async () => (await import("./advice.ts")).advise,
  installer: INSTALLER,
  isBuiltIn: (name) => name in globalThis,
  tools: [{ name: "node", command: ["node", "--version"], hint: "Put node on PATH to write or repair JavaScript." }],
  loosenings: anyOf(
    /\b(?:rejectUnauthorized|strictSSL|contextIsolation|sanitize|webSecurity)\s*:\s*false\b|NODE_TLS_REJECT_UNAUTHORIZED/,
    /\b(?:shell|nodeIntegration|ignoreExpiration|allowPrototypes)\s*:\s*true\b|openssl-legacy-provider/,
    /\bcheckServerIdentity\b|\bnoent\s*:\s*true\b|\bLEGACY_SERVER_CONNECT|\bexecSync\(|--no-sandbox|\b0o777\b/,
    /(?<![\w.])eval\(|\bnew Function\(|\.innerHTML\s*=/,
  ),
  tracer: () => import("./tracer.ts"),
  factsProbe: (folder) => ({
    files: { [`${folder}/probe.cjs`]: facts, [`${folder}/places.cjs`]: places },
    env: (root) => ({ NODE_OPTIONS: `--require ${JSON.stringify(`${root}/${folder}/probe.cjs`)}` }),
  }),
};

function installed(specifier: string, { directory }: Site): Installed | undefined {
  const name = /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(specifier)?.[0];
  const version = name && manifestOf(nearestText(directory, join("node_modules", name, "package.json")))?.version;
  return name && typeof version === "string" ? { name, version } : undefined;
}

function librariesIn({ names, files }: Clues, site: Site): Libraries {
  const specifiers = [...names, ...files.flatMap((file) => file.split("node_modules/").slice(1).slice(-1))];
  const packages = specifiers.flatMap((specifier) => installed(specifier, site) ?? []);
  return Object.fromEntries(packages.map(({ name, version }) => [name, version]));
}
