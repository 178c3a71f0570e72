import type { Clues, Ecosystem, Installed, Libraries, Site } from "@reflexion/core";
import { nearestText } from "@reflexion/files";
import { librarySources } from "./library-sources.ts";
import { needs } from "./needs.ts";

export const ecosystem: Ecosystem = {
  runners: [
    {
      program: ["cargo", "test"],
      filters: ["--test", "--bin", "-p", "--package", "--skip"],
      display: /^-[qv]+$|^--(?:|quiet|verbose|offline|nocapture|no-fail-fast|exact)$/,
      displayValues: ["--color"],
      only: (tests, command) => [...(command.includes("--") ? [] : ["--"]), ...tests],
    },
  ],
  manifests: { settings: /^Cargo\.toml$/, locks: /^Cargo\.lock$/ },
  installed: (module, site) => lockedBy(site).find(({ name }) => provides(name, module)),
  needs,
  librariesIn,
  librarySources,
  adviser: async () => (await import("./advice.ts")).advise,
  tools: [{ name: "rust", command: ["cargo", "--version"], hint: "Install Rust with rustup to write or repair Rust." }],
  loosenings: /\btransmute\b|_unchecked\(/,
};

function librariesIn({ names, files }: Clues, site: Site): Libraries {
  const isInvolved = ({ name }: Installed) =>
    names.some((path) => provides(name, path)) || files.some((file) => file.includes(`/${name}-`));
  return Object.fromEntries(
    lockedBy(site)
      .filter(isInvolved)
      .map(({ name, version }) => [name, version]),
  );
}

function provides(crate: string, path: string): boolean {
  return path.split("::", 1)[0] === crate.replaceAll("-", "_");
}

function lockedBy({ directory }: Site): Installed[] {
  const locked = nearestText(directory, "Cargo.lock").matchAll(/^name = "(.+)"\nversion = "(.+)"\nsource/gm);
  return [...locked].map(([, name = "", version = ""]) => ({ name, version }));
}
