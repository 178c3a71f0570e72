import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@reflexion/core";
import { foldersOf, textOf } from "@reflexion/files";
import { NEEDS } from "./needs.ts";

const STORES = NEEDS.flatMap(({ stores }) => stores);

export const STORE_VARIABLES = STORES.flatMap(({ variable }) => variable ?? []);

const CREDENTIAL = /token|password|secret|:\/\/[^/\s]*@/i;

/** The parts of the stores that this machine has. */
export function storesOf(environment: Environment, home: string): { readable: string[]; caches: string[] } {
  const present = (list: "programs" | "caches" | "settings") =>
    STORES.flatMap((store) => {
      const [folder = join(home, store.usual)] = foldersOf(store.variable && environment[store.variable]);
      return (store[list] ?? []).map((part) => join(folder, part)).filter((path) => existsSync(path));
    });
  const settings = present("settings").filter((file) => !CREDENTIAL.test(textOf(file)));
  return { readable: [...present("programs"), ...settings], caches: present("caches") };
}
