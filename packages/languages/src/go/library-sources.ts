import { posix } from "node:path";
import type { LibrarySources } from "@reflexion/core";

/** A module that is replaced by a folder is somebody's own project. */
const IS_INSTALLED = "or .Standard (and .Module (not .Module.Main) (or (not .Module.Replace) .Module.Replace.Version))";

export const librarySources: LibrarySources = {
  locate: ([module = ""]) => list(module, '{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\\n"}}{{end}}'),
  locateFile: (path) => list(posix.dirname(path).replace(/@[^/]+/, ""), `{{.Dir}}/${posix.basename(path)}`),
  installedUnder: /^.*\/(?:pkg\/mod|vendor|go[\d.-]*\/src|libexec\/src)\//,
  mayDefine: (word) => `^(func( \\([^)]*\\))?|type|var|const) ${word}\\b|^\\s${word}\\b`,
};

function list(module: string, template: string): string[] {
  return ["go", "list", "-e", "-f", `{{if ${IS_INSTALLED}}}${template}{{end}}`, module];
}
