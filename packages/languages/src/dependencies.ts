import { posix } from "node:path";
import type { Manifests } from "@reflexion/core";
import { languages } from "./all.ts";

/** What a file has to do with the project's dependencies, if anything. */
export function manifestKindOf(path: string): keyof Manifests | undefined {
  const name = posix.basename(path);
  const kinds = ["locks", "lists", "settings"] as const;
  return kinds.find((kind) => languages.some(({ manifests }) => manifests[kind]?.test(name)));
}
