import type { Workspace } from "@reflexion/core";
import { filesNamed } from "../packages.ts";

interface Tool {
  /** Each tool is known by a file of its own. */
  file: RegExp;
  add: string[];
  /** Installs what the project already declares. */
  sync: string[];
  upgrade(names: readonly string[]): string[];
}

const TOOLS: Tool[] = [
  {
    file: /^uv\.lock$/,
    add: ["uv", "add"],
    sync: ["uv", "sync", "--all-extras"],
    upgrade: (names) => ["uv", "sync", "--inexact", ...names.flatMap((name) => ["--upgrade-package", name])],
  },
  {
    file: /^poetry\.lock$/,
    add: ["poetry", "add"],
    sync: ["poetry", "install"],
    upgrade: (names) => ["poetry", "update", ...names],
  },
  {
    file: /^pdm\.lock$/,
    add: ["pdm", "add"],
    sync: ["pdm", "install"],
    upgrade: (names) => ["pdm", "update", ...names],
  },
  {
    file: /^Pipfile$/,
    add: ["pipenv", "install"],
    sync: ["pipenv", "install", "--dev"],
    upgrade: (names) => ["pipenv", "update", ...names],
  },
  {
    file: /^environment\.ya?ml$/,
    add: ["conda", "run", "pip", "install"],
    sync: ["conda", "env", "update"],
    upgrade: (names) => ["conda", "update", ...names],
  },
];

/** Undefined where the project has no tool but pip. */
export function toolOf(workspace: Workspace | undefined, command: readonly string[]): Tool | undefined {
  return TOOLS.find(({ file, add }) => add[0] === command[0] || (workspace && filesNamed(workspace, file).length > 0));
}

export function pipInstall(command: readonly string[]): string[] {
  const python = command.find((word) => /(?:^|\/)python[\d.]*$/.test(word)) ?? "python";
  return [python, "-m", "pip", "install"];
}
