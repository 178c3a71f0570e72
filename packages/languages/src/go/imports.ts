import { posix } from "node:path";
import type { Workspace } from "@reflexion/core";
import { modulesIn } from "./modules.ts";

/** A package is a folder of one of the project's modules. */
export function filesOf(module: string, _importer: string, workspace: Workspace): string[] | undefined {
  const owner = modulesIn(workspace).find(({ name }) => `${module}/`.startsWith(`${name}/`));
  if (!owner) return undefined;
  const folder = posix.join(owner.folder, module.slice(owner.name.length));
  return workspace.paths.filter((path) => /(?<!_test)\.go$/.test(path) && posix.dirname(path) === folder);
}
