import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { Environment } from "@reflexion/core";
import { isWithin, namesIn, textOf } from "@reflexion/files";

/**
 * The folders that pyenv's shims would lead to from `cwd`, or undefined if this is no folder of pyenv shims.
 * Going there directly keeps pyenv's home out of the sandbox, and saves the fifth of a second that a shim takes.
 */
export function behindPyenvShims(folder: string, cwd: string, environment: Environment): string[] | undefined {
  const root = dirname(folder);
  const isPyenv = root === environment.PYENV_ROOT || basename(root) === ".pyenv";
  if (basename(folder) !== "shims" || !isPyenv) return undefined;
  const chosen = environment.PYENV_VERSION?.split(":") ?? textOf(versionFile(cwd, root)).split(/\s+/);
  const installed = namesIn(join(root, "versions"));
  return chosen.flatMap((wanted) => {
    const name = installed.includes(wanted) ? wanted : newest(installed.filter((one) => one.startsWith(`${wanted}.`)));
    return name ? [join(root, "versions", name, "bin")] : [];
  });
}

function newest(versions: string[]): string | undefined {
  return versions.sort((a, b) => b.localeCompare(a, "en", { numeric: true }))[0];
}

function versionFile(folder: string, root: string): string {
  const file = join(folder, ".python-version");
  if (existsSync(file)) return file;
  return folder === dirname(folder) ? join(root, "version") : versionFile(dirname(folder), root);
}

/** The source folders of packages that are installed as editable into an environment, or into its `lib` folder. */
export function editableSources(installation: string): string[] {
  const lib = basename(installation) === "lib" ? installation : join(installation, "lib");
  const sites = namesIn(lib).flatMap((name) => (name.startsWith("python") ? [join(lib, name, "site-packages")] : []));
  const named = sites.flatMap((site) => namesIn(site).flatMap((name) => pathsNamedBy(join(site, name))));
  return named.filter((path) => !isWithin(path, installation) && isOfPythonProject(path));
}

function pathsNamedBy(file: string): string[] {
  if (file.endsWith(".pth")) {
    const lines = textOf(file).split(/\r?\n/);
    return lines.filter(isAbsolute).map((line) => resolve(line));
  }
  if (!/__editable__.*_finder\.py$/.test(file)) return [];
  const mapping = /^MAPPING\b.*$/m.exec(textOf(file))?.[0] ?? "";
  return [...mapping.matchAll(/: '(\/[^']+)'/g)].map(([, path = ""]) => (existsSync(path) ? path : `${path}.py`));
}

/** A project can bring its own environment, which must not be able to name just any folder. */
function isOfPythonProject(path: string): boolean {
  if (basename(path).startsWith(".")) return false;
  const folders = [path, dirname(path), dirname(dirname(path))];
  return folders.some((folder) => ["pyproject.toml", "setup.py"].some((name) => existsSync(join(folder, name))));
}
