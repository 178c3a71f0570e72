import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "@reflexion/core";
import type { Context } from "./context.ts";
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

/**
 * The application. Its methods never print or exit, and throw a `Problem` for what the user can mend.
 * Each loads its own code when it is first called, so that a command pays only for what it uses.
 */
export async function open({ home, cwd, env, onWarning = () => {} }: OpenOptions) {
  const context: Context = { home: resolve(cwd, home ?? defaultHome(env)), cwd, env, warn: onWarning };

  function late<Module, Args extends unknown[], Result>(
    load: () => Promise<Module>,
    pick: (module: Module) => (context: Context, ...args: Args) => Result | Promise<Result>,
  ) {
    return async (...args: Args): Promise<Result> => pick(await load())(context, ...args);
  }
  const solving = () => import("./operations/solve.ts");
  const history = () => import("./operations/history.ts");
  const lessons = () => import("./operations/lessons.ts");
  const doctor = () => import("./operations/doctor.ts");

  if (hasPendingWrites(context)) (await history()).rollBackInterrupted(context);

  return {
    run: late(solving, (module) => module.run),
    fix: late(solving, (module) => module.fix),

    listRuns: late(history, (module) => module.listRuns),
    showRun: late(history, (module) => module.showRun),
    applyRun: late(history, (module) => module.applyRun),
    undo: late(history, (module) => module.undo),

    listLessons: late(lessons, (module) => module.listLessons),

    doctor: late(doctor, (module) => module.doctor),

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
