import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Environment } from "@reflexion/core";

/** A path as a settings file in `folder` means it. No shell has read it, so `~` is still there. */
export function pathFrom(folder: string, path: string, env: Environment): string {
  return /^~(?:\/|$)/.test(path) ? join(env.HOME || homedir(), path.slice(1)) : resolve(folder, path);
}
