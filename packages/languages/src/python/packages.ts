import type { Failure, MissingPackage, Workspace } from "@reflexion/core";
import { filesNamed, isSlipOf, moduleNames } from "../packages.ts";
import { DISTRIBUTIONS, POPULAR, REMOVED, STANDARD } from "./modules.ts";
import { defines } from "./source.ts";

/** Each tool is known by a file of its own. `sync` installs what the project already declares. */
const TOOLS = [
  { file: /^uv\.lock$/, add: ["uv", "add"], sync: ["uv", "sync", "--all-extras"] },
  { file: /^poetry\.lock$/, add: ["poetry", "add"], sync: ["poetry", "install"] },
  { file: /^pdm\.lock$/, add: ["pdm", "add"], sync: ["pdm", "install"] },
  { file: /^Pipfile$/, add: ["pipenv", "install"], sync: ["pipenv", "install", "--dev"] },
  { file: /^environment\.ya?ml$/, add: ["conda", "run", "pip", "install"], sync: ["conda", "env", "update"] },
];

const MANIFESTS = /^(?:requirements.*\.txt|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml)$/;

export function missingPackage(
  failure: Failure,
  workspace: Workspace,
  command: readonly string[],
): MissingPackage | undefined {
  const [, module] = /^No module named '([\w.]+)'/.exec(failure.message) ?? [];
  if (!module || isFaultOfTheCode(module, failure, workspace)) return undefined;
  const name = DISTRIBUTIONS.get(module) ?? module.replaceAll("_", "-");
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
  const tool = TOOLS.find(({ file, add }) => add[0] === command[0] || filesNamed(workspace, file).length > 0);
  if (tool) return manifest ? tool.sync : [...tool.add, name];
  const python = command.find((word) => /(?:^|\/)python[\d.]*$/.test(word)) ?? "python";
  return [python, "-m", "pip", "install", ...(manifest?.endsWith(".txt") ? ["-r", manifest] : [name])];
}

function manifestDeclaring(name: string, workspace: Workspace): string | undefined {
  const requirement = new RegExp(`(?:^|["']|- )${name.replace(/[-_.]/g, "[-_.]")} *(?:$|["'=<>~![;])`, "im");
  return filesNamed(workspace, MANIFESTS).find((path) => requirement.test(workspace.read(path) ?? ""));
}
