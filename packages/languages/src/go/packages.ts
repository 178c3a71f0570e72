import type { Failure, MissingPackage, PackageFault, Workspace } from "@reflexion/core";
import { isSlipOf } from "../packages.ts";
import { modulesIn } from "./modules.ts";

export function missingPackage({ message }: Failure, workspace: Workspace): MissingPackage | undefined {
  const [, unsummed] = /^missing go\.sum entry for module providing package ([\w./~-]+)/.exec(message) ?? [];
  if (unsummed) return { name: unsummed, install: ["go", "mod", "tidy"] };
  const [, name] =
    /^(?:no required module provides|cannot find module providing) package ([\w./~-]+)/.exec(message) ?? [];
  if (!name) return undefined;
  const own = modulesIn(workspace).map((module) => module.name);
  const isOwn = own.some((module) => name.startsWith(`${module}/`) || isSlipOf(name.slice(0, module.length), [module]));
  return isOwn ? undefined : { name, install: ["go", "get", name] };
}

/** A module in the cache that does not compile. Its path writes a capital as `!` and the small letter. */
export function packageFault({ type, frames }: Failure): PackageFault | undefined {
  const [, path, version] = /pkg[\\/]mod[\\/]([^@]+)@(v[^\\/]+)/.exec(frames.at(-1)?.file ?? "") ?? [];
  if (type !== "compile" || !path) return undefined;
  const name = path.replaceAll("\\", "/").replace(/!(\w)/g, (_, letter: string) => letter.toUpperCase());
  return { failing: { name, version }, isCertain: true, upgrade: ["go", "get", `${name}@latest`] };
}
