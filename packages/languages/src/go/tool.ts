import { join, posix } from "node:path";
import type { Consultation } from "@reflexion/core";

/** The go command in a file's own folder, and so in its module. It downloads neither a module nor a newer Go. */
export function goBeside(file: string, { root }: Consultation, ...args: string[]): string[] {
  return ["env", "GOPROXY=off", "go", "-C", join(root, posix.dirname(file)), ...args];
}
