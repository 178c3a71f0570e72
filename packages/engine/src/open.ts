import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Environment, Problem } from "@reflexion/core";
import type { Context } from "./context.ts";
import { defaultHome } from "./home.ts";
import { operationsOf } from "./operations/table.ts";

export interface OpenOptions {
  /** Holds the vault, settings and downloads. The default is `REFLEXION_HOME`, or the platform's data folder. */
  home?: string;
  /** The default model: a spec, or a function from a prompt to a reply. */
  model?: string | ((prompt: string) => string | Promise<string>);
  /** What relative paths are relative to. */
  cwd: string;
  /** The engine reads no variable but these. */
  env: Environment;
  /** For what the user should know that belongs to no run. */
  onWarning?: (message: string) => void;
  lockWaitMs?: Context["lockWaitMs"];
}

export type Reflexion = Awaited<ReturnType<typeof open>>;

/** The application. Its methods never print or exit, and throw a `Problem` for what the user can mend. */
export async function open({ home, model, cwd, env, lockWaitMs, onWarning: warn = () => {} }: OpenOptions) {
  if (home !== undefined && typeof home !== "string") throw badOption("home", "a folder's path");
  const chosen = model === undefined ? {} : await defaultModelOf(model);
  const context: Context = { home: resolve(cwd, home ?? defaultHome(env)), cwd, env, warn, lockWaitMs, ...chosen };
  if (hasPendingWrites(context)) {
    const { rollBackInterrupted } = await import("./operations/history.ts");
    rollBackInterrupted(context);
  }
  return {
    ...operationsOf(context),
    /** For packages that build on the engine's parts. */
    context,
    async close(): Promise<void> {
      context.vault?.close();
      context.vault = undefined;
    },
  };
}

async function defaultModelOf(model: OpenOptions["model"]): Promise<Pick<Context, "provider" | "defaultSpec">> {
  const { functionProvider, parseSpec } = await import("@reflexion/model");
  if (typeof model === "function") return { provider: functionProvider(model) };
  if (typeof model === "string") return { defaultSpec: parseSpec(model, "model").text };
  throw badOption("model", "a spec such as groq:MODEL, or a function");
}

function badOption(name: string, expected: string): Problem {
  return new Problem("usage", "bad-option", `${name} has the wrong type.`, `Give ${expected}.`);
}

function hasPendingWrites({ home }: Context): boolean {
  const folder = join(home, "pending");
  return existsSync(folder) && readdirSync(folder).length > 0;
}
