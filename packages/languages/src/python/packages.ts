import type { Failure, MissingPackage, Workspace } from "@reflexion/core";
import { filesNamed, isSlipOf, moduleNames } from "../packages.ts";
import { pipInstall, toolOf } from "./installers.ts";
import { DISTRIBUTIONS, distributionOf, POPULAR, REMOVED, STANDARD } from "./modules.ts";
import { missingPlugin } from "./plugins.ts";
import { defines } from "./source.ts";

const MANIFESTS = /^(?:requirements.*\.txt|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml)$/;

export function missingPackage(
  failure: Failure,
  workspace: Workspace,
  command: readonly string[],
): MissingPackage | undefined {
  const plugin = missingPlugin(failure);
  if (plugin) return { name: plugin, install: installCommand(plugin, workspace, command) };
  const [, module] = /^No module named '([\w.]+)'/.exec(failure.message) ?? [];
  if (!module || isFaultOfTheCode(module, failure, workspace)) return undefined;
  const name = distributionOf(module);
  return { name, install: installCommand(name, workspace, command) };
}

function isFaultOfTheCode(module: string, failure: Failure, workspace: Workspace): boolean {
  const own = moduleNames(workspace, /\.py$/);
  if (own.has(module) || REMOVED.has(module) || STANDARD.has(module)) return true;
  if (DISTRIBUTIONS.has(module) || POPULAR.has(module) || manifestDeclaring(module, workspace)) return false;
  // The top package was found, so this part of it has moved.
  if (module.includes(".") || module.startsWith("_")) return true;
  return isSlipOf(module, [...own, ...STANDARD, ...POPULAR, ...DISTRIBUTIONS.keys()]) || wasRenamed(failure, workspace);
}

/** Whether the project itself defines what the failing line imports. */
function wasRenamed({ frames }: Failure, workspace: Workspace): boolean {
  const [, member] = /^from \S+ import \(?(\w+)/.exec(frames.at(-1)?.source ?? "") ?? [];
  if (!member) return false;
  const definesIt = (path: string) =>
    (workspace.read(path) ?? "").split("\n").some((line) => /^\S/.test(line) && defines(line, member));
  return filesNamed(workspace, /\.py$/).some(definesIt);
}

function installCommand(name: string, workspace: Workspace, command: readonly string[]): string[] {
  const manifest = manifestDeclaring(name, workspace);
  const tool = toolOf(workspace, command);
  if (tool) return manifest ? tool.sync : [...tool.add, name];
  return [...pipInstall(command), ...(manifest?.endsWith(".txt") ? ["-r", manifest] : [name])];
}

function manifestDeclaring(name: string, workspace: Workspace): string | undefined {
  const requirement = new RegExp(`(?:^|["']|- )${name.replace(/[-_.]/g, "[-_.]")} *(?:$|["'=<>~![;])`, "im");
  return filesNamed(workspace, MANIFESTS).find((path) => requirement.test(workspace.read(path) ?? ""));
}
