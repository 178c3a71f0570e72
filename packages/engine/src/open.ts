import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "@reflexion/core";
import type { Context } from "./context.ts";
import { checkingMethods } from "./methods/checking.ts";
import { historyMethods } from "./methods/history.ts";
import { machineMethods } from "./methods/machine.ts";
import { solvingMethods } from "./methods/solving.ts";
import { teamMethods } from "./methods/teams.ts";
import { vaultMethods } from "./methods/vault.ts";
import { defaultHome } from "./settings/home.ts";

export interface OpenOptions {
  /** Holds the vault, settings and downloads. The default is `REFLEXION_HOME`, or the platform's data folder. */
  home?: string;
  /** What relative paths are relative to. */
  cwd: string;
  /** The engine reads no variable but these. */
  env: Environment;
  /** For what the user should know that belongs to no run. */
  onWarning?: (message: string) => void;
}

export type Reflexion = Awaited<ReturnType<typeof open>>;

/** The application. Its methods never print or exit, and throw a `Problem` for what the user can mend. */
export async function open({ home, cwd, env, onWarning = () => {} }: OpenOptions) {
  const context: Context = { home: resolve(cwd, home ?? defaultHome(env)), cwd, env, warn: onWarning };
  if (hasPendingWrites(context)) {
    const { rollBackInterrupted } = await import("./operations/history.ts");
    rollBackInterrupted(context);
  }
  return {
    ...solvingMethods(context),
    ...checkingMethods(context),
    ...vaultMethods(context),
    ...historyMethods(context),
    ...teamMethods(context),
    ...machineMethods(context),
    async close(): Promise<void> {
      context.vault?.close();
      context.vault = undefined;
    },
  };
}

function hasPendingWrites({ home }: Context): boolean {
  const folder = join(home, "pending");
  return existsSync(folder) && readdirSync(folder).length > 0;
}
