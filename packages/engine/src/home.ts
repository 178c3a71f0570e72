import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment } from "@reflexion/core";

export function defaultHome(env: Environment): string {
  if (env.REFLEXION_HOME) return env.REFLEXION_HOME;
  const user = env.HOME || homedir();
  if (process.platform === "darwin") return join(user, "Library", "Application Support", "reflexion");
  return join(env.XDG_DATA_HOME || join(user, ".local", "share"), "reflexion");
}
