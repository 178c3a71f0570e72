import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@reflexion/core";
import { foldersOf, textOf } from "@reflexion/files";

/** Where a tool keeps toolchains or downloaded packages. Only the parts that are named become visible. */
interface Store {
  /** Moves it from its usual place. */
  variable?: string;
  /** Relative to the home folder. */
  usual: string;
  programs?: string[];
  /** Parts that the tool writes to even when it is offline. */
  caches?: string[];
  /** Files that say where packages came from. One that holds a credential stays hidden. */
  settings?: string[];
}

const STORES: Store[] = [
  { variable: "RUSTUP_HOME", usual: ".rustup", programs: ["toolchains", "settings.toml"] },
  { variable: "CARGO_HOME", usual: ".cargo", caches: ["registry", "git"], settings: ["config.toml", "config"] },
  { variable: "GOPATH", usual: "go", caches: ["pkg/mod", "pkg/sumdb"] },
  { variable: "GOMODCACHE", usual: "go/pkg/mod", caches: ["."] },
  { usual: ".config/go", settings: ["env"] },
  { usual: "Library/Application Support/go", settings: ["env"] },
  { variable: "PYTHONUSERBASE", usual: ".local", programs: ["lib"] },
  { variable: "UV_PYTHON_INSTALL_DIR", usual: ".local/share/uv/python", programs: ["."] },
  { variable: "POETRY_VIRTUALENVS_PATH", usual: ".cache/pypoetry/virtualenvs", programs: ["."] },
  { variable: "WORKON_HOME", usual: ".local/share/virtualenvs", programs: ["."] },
  { variable: "COREPACK_HOME", usual: ".cache/node/corepack", programs: ["."] },
  { variable: "PNPM_HOME", usual: ".local/share/pnpm", programs: [".tools", "global"] },
  { variable: "PLAYWRIGHT_BROWSERS_PATH", usual: ".cache/ms-playwright", programs: ["."] },
  { variable: "VOLTA_HOME", usual: ".volta", programs: ["tools"] },
  { variable: "ASDF_DATA_DIR", usual: ".asdf", programs: ["installs", "plugins", "lib"] },
  { variable: "MISE_DATA_DIR", usual: ".local/share/mise", programs: ["installs"] },
  { usual: ".", settings: [".tool-versions"] },
];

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
