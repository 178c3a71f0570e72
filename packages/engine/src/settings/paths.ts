import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Environment } from "@reflexion/core";

/** A path as a settings file in `folder` means it. No shell has read it, so `~` is still there. */
export function pathFrom(folder: string, path: string, env: Environment): string {
  return /^~(?:\/|$)/.test(path) ? join(env.HOME || homedir(), path.slice(1)) : resolve(folder, path);
}

/** Whether the path is the folder, or under it. */
export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export function withoutLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
