import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { LibrarySources, Site } from "@reflexion/core";
import script from "./locate.py?raw";

export const librarySources: LibrarySources = {
  locate: (name, site) => [interpreterOf(site), "-c", script, "locate", ...name],
  locateFile: (path, site) => [interpreterOf(site), "-c", script, "file", path],
  describe: (name, site) => [interpreterOf(site), "-c", script, "describe", ...name],
  installedUnder: /^.*\/(?:(?:site|dist)-packages|python3\.\d+)\//,
  mayDefine: (word) => `(def|class) +${word}[(:[]|^${word} *[:=]`,
};

/** The one that the check runs. A launcher, such as `uv run`, takes the project's own. */
function interpreterOf({ command, directory }: Required<Site>): string {
  const words = command.flatMap((word) => word.split(/\s+/));
  const program = words.find((word) => /^(?:python[\d.]*|pytest)$/.test(basename(word)));
  if (program?.includes("/")) return basename(program) === "pytest" ? join(dirname(program), "python") : program;
  if (program === words[0]) return program?.startsWith("python") ? program : "python3";
  return [".venv/bin/python", "venv/bin/python"].find((path) => existsSync(join(directory, path))) ?? "python3";
}
